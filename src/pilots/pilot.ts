import { type Input, length, type Point, type World } from "../sim/internal.ts";

/** A computer player. It is asked once a tick, and may remember what it has seen. */
export type Pilot = (world: World) => Input;

/** No movement, no fire and no bomb. */
export const STILL: Input = { dx: 0, dy: 0, fire: false, bomb: false };

/** The step from one point towards another, of at most `speed` px. */
export function stepTowards(from: Point, to: Point, speed: number): Point {
  const share = speed / Math.max(speed, length(to.x - from.x, to.y - from.y));
  return { x: (to.x - from.x) * share, y: (to.y - from.y) * share };
}
