/**
 * `Math.sin` and its kin give different bits in different JavaScript engines. These use only operations that
 * IEEE 754 defines exactly, so a seed means the same battle everywhere. They are within 1e-6 of the truth.
 */
import { clamp } from "./scalar.ts";

export const TURN = 2 * Math.PI;
export const QUARTER_TURN = Math.PI / 2;
export const DOWN = QUARTER_TURN;
export const UP = -QUARTER_TURN;

export const radians = (degrees: number): number => (degrees * Math.PI) / 180;

/** The same direction, between -π and π. Most angles are there already, and adding 0 only turns -0 into 0. */
export const wrapAngle = (angle: number): number =>
  Math.abs(angle) < 3 ? angle + 0 : angle - TURN * Math.round(angle / TURN);

/** Turns the short way round, by at most `step`. */
export const turnTowards = (angle: number, goal: number, step: number): number =>
  wrapAngle(angle + clamp(wrapAngle(goal - angle), -step, step));

export function sin(angle: number): number {
  const wrapped = wrapAngle(angle);
  // The sine is symmetric about ±π/2, which folds the angle to where its Taylor series converges fast.
  const x = Math.abs(wrapped) > QUARTER_TURN ? Math.sign(wrapped) * Math.PI - wrapped : wrapped;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
}

export const cos = (angle: number): number => sin(angle + QUARTER_TURN);

/** The direction of (x, y). The zero vector points right. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const along = Math.abs(y);
  if (along === 0) return x < 0 ? Math.PI : 0;
  if (across === 0) return Math.sign(y) * QUARTER_TURN;
  const acute = along > across ? QUARTER_TURN - atan(across / along) : atan(along / across);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

/** For slopes from 0 to 1. Halving the angle first brings the slope under 0.42, where six terms are enough. */
function atan(slope: number): number {
  const t = slope / (1 + Math.sqrt(1 + slope * slope));
  const tt = t * t;
  return 2 * t * (1 - tt * (1 / 3 - tt * (1 / 5 - tt * (1 / 7 - tt * (1 / 9 - tt * (1 / 11 - tt / 13))))));
}
