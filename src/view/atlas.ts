import { sprites, url } from "virtual:atlas";
import type { Sprite } from "../../sprites/sprite.ts";

export const optionalSprite = (name: string): Sprite | undefined => sprites[name];

export function spriteOf(name: string): Sprite {
  const sprite = sprites[name];
  if (!sprite) throw new RangeError(`The atlas has no sprite named "${name}"`);
  return sprite;
}

/** A family of sprites by the last part of their names, so that drawing one builds no string. */
export const spritesOf = <Name extends string>(
  family: string,
  names: readonly Name[],
  variant = "",
): Record<Name, Sprite> =>
  Object.fromEntries(names.map((name) => [name, spriteOf(`${family}-${name}${variant}`)])) as Record<
    Name,
    Sprite
  >;

export async function loadAtlas(): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}
