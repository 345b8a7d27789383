/** Which sprites and frames show an enemy. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { type Enemy, isBoss, kindOf } from "../../sim/internal.ts";
import { optionalSprite, spriteOf } from "../atlas.ts";
import { posed, TURN, through } from "../frames.ts";

const DOWN = TURN / 4;

/** An enemy's game object is made again whenever this changes, so a sprite may depend on anything in the enemy. */
export function spriteNameOf({ kind, flagged }: Enemy): string {
  return flagged && optionalSprite(`${kind}-flagged`) ? `${kind}-flagged` : kind;
}

export const bodyOf = (enemy: Enemy): Sprite => spriteOf(spriteNameOf(enemy));

/** A boss's frames show its damage. Other enemies animate out of step with each other. */
export function frameOf(enemy: Enemy, time: number): Frame {
  const body = bodyOf(enemy);
  if (isBoss(kindOf(enemy.kind))) return through(body, 1 - enemy.hp / enemy.maxHp);
  return posed(body, enemy, time + enemy.id * 3);
}

/** How far the sprite is turned from pointing down the screen, in radians. */
export const turnOf = (enemy: Enemy): number =>
  bodyOf(enemy).pose === "headings" ? enemy.heading - DOWN : 0;
