/** Which sprites and frames show an enemy. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { bodyOf, DOWN, type Enemy, isBoss, kindIn, TRANSFORM_TICKS, type World } from "../../sim/internal.ts";
import { SPRITE_NAMES, spriteOf } from "../atlas.ts";
import { formSpriteName, wearOf } from "../boss.ts";
import { posed, through } from "../frames.ts";
import { appearanceOf } from "../looks.ts";

/** The hurtbox and mounts that an enemy has now. */
export const presentBody = (world: World, enemy: Enemy): ReturnType<typeof bodyOf> =>
  bodyOf(kindIn(world, enemy.kind), enemy);

/** Each sprite's variants by their suffix, so that choosing one builds no string. */
const VARIANTS = new Map<string, Map<string, string>>();
for (const name of SPRITE_NAMES) {
  const cut = name.lastIndexOf("-");
  const base = name.slice(0, cut);
  if (cut > 0) VARIANTS.set(base, (VARIANTS.get(base) ?? new Map()).set(name.slice(cut + 1), name));
}

/** An enemy's game object is made again whenever this changes, so a sprite may depend on anything in the enemy. */
export function spriteNameOf(
  world: World,
  { kind: name, state, flagged, form, transforming }: Enemy,
): string {
  const kind = kindIn(world, name);
  const { sprite, unflagged } = appearanceOf(kind);
  const variants = VARIANTS.get(sprite);
  return (
    (transforming > 0 && (variants?.get(`morph${form}`) ?? variants?.get("morph"))) ||
    variants?.get(state) ||
    (flagged ? variants?.get("flagged") : unflagged) ||
    formSpriteName(kind, form)
  );
}

export const enemySprite = (world: World, enemy: Enemy): Sprite => spriteOf(spriteNameOf(world, enemy));

/** A boss's frames show its damage, or how far it has transformed. Other enemies animate out of step with each other. */
export function frameOf(world: World, enemy: Enemy, time: number, sprite = enemySprite(world, enemy)): Frame {
  if (enemy.transforming > 0) return through(sprite, 1 - enemy.transforming / TRANSFORM_TICKS);
  if (isBoss(kindIn(world, enemy.kind)) && sprite.pose === "sequence")
    return through(sprite, wearOf(world, enemy));
  return posed(sprite, enemy, time + enemy.id * 3);
}

/** How far the sprite is turned from pointing down the screen, in radians. */
export const turnOf = ({ pose }: Sprite, { heading }: Enemy): number =>
  pose === "headings" ? heading - DOWN : 0;
