export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(value, high));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Moves `value` towards `goal` by at most `step`, without overshooting. */
export const approach = (value: number, goal: number, step: number): number =>
  value + clamp(goal - value, -step, step);

/** -1 or 1, never 0: for choosing a side. */
export const sideOf = (value: number): number => (value < 0 ? -1 : 1);
