import { HEIGHT, onField } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { Point, World } from "../../world.ts";

/** Nearer than this, in px, the player would have no time to react. */
export const POINT_BLANK = 56;
/** The strip at the foot of the screen, in px, where the player cannot get under an enemy to shoot back. */
const BOTTOM_STRIP = 80;

/** Nothing is fired or launched from off screen, from the bottom strip, at point-blank range or while the player is down. */
export const mayFire = (from: Point, { player }: World): boolean =>
  onField(from, -4) &&
  from.y < HEIGHT - BOTTOM_STRIP &&
  player.down === 0 &&
  distance(from, player) >= POINT_BLANK;
