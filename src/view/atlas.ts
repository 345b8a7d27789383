import { sprites } from "virtual:atlas";
import type { KaboomCtx, SpriteAtlasEntry, SpriteData, Texture } from "kaboom";
import { type Sprite, SWAP } from "../../sprites/sprite.ts";
import { TICKS_PER_SECOND } from "../sim/internal.ts";
import { LOOP_TICKS } from "./frames.ts";

export const SPRITE_NAMES = Object.keys(sprites);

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
): Record<Name, Sprite> =>
  Object.fromEntries(names.map((name) => [name, spriteOf(`${family}-${name}`)])) as Record<Name, Sprite>;

function entryOf(k: KaboomCtx, { pose, frames }: Sprite): SpriteAtlasEntry {
  const loop = { from: 0, to: frames.length - 1, loop: true, speed: TICKS_PER_SECOND / LOOP_TICKS };
  return {
    // Kaboom reads the width and height only to slice an entry that lists no frames.
    x: 0,
    y: 0,
    width: 0,
    height: 0,
    frames: frames.map(([x, y, width, height, , , flips = 0]) =>
      flips & SWAP ? k.quad(x, y, height, width) : k.quad(x, y, width, height),
    ),
    anims: pose === "sequence" ? { loop: frames.length > 1 ? loop : 0 } : {},
  };
}

/** Gives Kaboom every sprite by name, with a `loop` animation for each sequence. Returns their one texture. */
export async function loadAtlas(k: KaboomCtx, image: ImageData): Promise<Texture> {
  const entries = Object.entries(sprites).map(([name, sprite]) => [name, entryOf(k, sprite)]);
  const loaded = await new Promise<Record<string, SpriteData>>((resolve, reject) => {
    k.loadSpriteAtlas(image, Object.fromEntries(entries)).onLoad(resolve).onError(reject);
  });
  return (loaded.pixel as SpriteData).tex;
}
