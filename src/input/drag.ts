/**
 * Relative drag. A finger moves a goal, and the plane flies to it as fast as the rules allow.
 * What lies between the two is `owed`: a flick is paid out over the next ticks rather than lost.
 */
import { MAX_STEP, PLAYER_BOUNDS } from "../sim/field.ts";
import { length } from "../sim/math/geometry.ts";
import { clamp } from "../sim/math/scalar.ts";
import type { Point } from "../sim/world.ts";

export const STILL: Point = { x: 0, y: 0 };

/** Adds a movement to what is owed. The goal stops at the edges, so turning back moves the plane at once. */
export const owe = (owed: Point, move: Point, plane: Point): Point => ({
  x: clamp(owed.x + move.x, PLAYER_BOUNDS.left - plane.x, PLAYER_BOUNDS.right - plane.x),
  y: clamp(owed.y + move.y, PLAYER_BOUNDS.top - plane.y, PLAYER_BOUNDS.bottom - plane.y),
});

/** The part of what is owed that one tick can pay. */
export function instalment({ x, y }: Point): Point {
  const share = MAX_STEP / Math.max(MAX_STEP, length(x, y));
  return { x: x * share, y: y * share };
}
