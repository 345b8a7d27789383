/** Which sprites and frames show an enemy. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { bodyOf, type Enemy, isBoss, kindOf, TRANSFORM_TICKS } from "../../sim/internal.ts";
import { optionalSprite, spriteOf } from "../atlas.ts";
import { formSpriteName, wearOf } from "../boss.ts";
import { posed, TURN, through } from "../frames.ts";

const DOWN = TURN / 4;

/** The hurtbox and mounts that an enemy has now. */
export const presentBody = (enemy: Enemy): ReturnType<typeof bodyOf> => bodyOf(kindOf(enemy.kind), enemy);

/** An enemy's game object is made again whenever this changes, so a sprite may depend on anything in the enemy. */
export function spriteNameOf({ kind, state, flagged, form, transforming }: Enemy): string {
  if (transforming > 0) return `${kind}-morph`;
  if (optionalSprite(`${kind}-${state}`)) return `${kind}-${state}`;
  return flagged && optionalSprite(`${kind}-flagged`) ? `${kind}-flagged` : formSpriteName(kind, form);
}

export const enemySprite = (enemy: Enemy): Sprite => spriteOf(spriteNameOf(enemy));

/** A boss's frames show its damage, or how far it has transformed. Other enemies animate out of step with each other. */
export function frameOf(enemy: Enemy, time: number): Frame {
  const sprite = enemySprite(enemy);
  if (enemy.transforming > 0) return through(sprite, 1 - enemy.transforming / TRANSFORM_TICKS);
  if (isBoss(kindOf(enemy.kind)) && sprite.pose === "sequence") return through(sprite, wearOf(enemy));
  return posed(sprite, enemy, time + enemy.id * 3);
}

/** How far the sprite is turned from pointing down the screen, in radians. */
export const turnOf = (enemy: Enemy): number =>
  enemySprite(enemy).pose === "headings" ? enemy.heading - DOWN : 0;
