/**
 * Relative drag. A finger moves a goal, and the plane flies to it as fast as the rules allow.
 * The way still to fly is the pending movement, so a flick is spread over the next ticks rather than lost.
 */
import { clamp, length, MAX_STEP, PLAYER_BOUNDS, type Point } from "../sim/internal.ts";

export const STILL: Point = { x: 0, y: 0 };

/** Adds to the pending movement. The goal stops at the edges, so turning back moves the plane at once. */
export const addMovement = (pending: Point, move: Point, plane: Point): Point => ({
  x: clamp(pending.x + move.x, PLAYER_BOUNDS.left - plane.x, PLAYER_BOUNDS.right - plane.x),
  y: clamp(pending.y + move.y, PLAYER_BOUNDS.top - plane.y, PLAYER_BOUNDS.bottom - plane.y),
});

/** As much of the pending movement as one tick can fly. */
export function nextStep({ x, y }: Point): Point {
  const share = MAX_STEP / Math.max(MAX_STEP, length(x, y));
  return { x: x * share, y: y * share };
}
