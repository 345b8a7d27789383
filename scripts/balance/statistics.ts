/** Figures with their 95% intervals, as text. */
import { sum } from "../../src/sim/internal.ts";

const Z = 1.96;

export const mean = (values: number[]): number => sum(values) / values.length;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Whether each value is above the one before. */
export const isRising = (values: number[]): boolean =>
  values.every((value, index) => index === 0 || value > (values[index - 1] as number));

/** A mean, give or take the normal interval. */
export function meanWithin(values: number[], digits: number): string {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  return `${middle.toFixed(digits)} ± ${(Z * Math.sqrt(variance / values.length)).toFixed(digits)}`;
}

/** A share with Wilson's interval, which stays sensible at 0% and 100%. */
export function shareWithin(outcomes: boolean[], digits = 0): string {
  const count = outcomes.length;
  const share = mean(outcomes.map(Number));
  const centre = share + (Z * Z) / (2 * count);
  const reach = Z * Math.sqrt((share * (1 - share) + (Z * Z) / (4 * count)) / count);
  const text = (value: number): string => Math.abs(100 * value).toFixed(digits);
  const [low, high] = [-reach, reach].map((side) => text((centre + side) / (1 + (Z * Z) / count)));
  return `${text(share)}% (${low}–${high})`;
}
