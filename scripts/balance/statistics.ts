/** Figures with their 95% intervals, as text. */
import { marginOf, mean } from "../../src/cli/statistics.ts";

export { mean };

const Z = 1.96;

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const shareOf = (outcomes: boolean[]): number => mean(outcomes.map(Number));

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Whether each value is above the one before. */
export const isRising = (values: number[]): boolean =>
  values.every((value, index) => index === 0 || value > (values[index - 1] as number));

export const meanWithin = (values: number[], digits: number): string =>
  mean(values).toFixed(digits) + (values.length > 1 ? ` ± ${marginOf(values).toFixed(digits)}` : "");

/** A share with Wilson's interval, which stays sensible at 0% and 100%. */
export function shareWithin(outcomes: boolean[], digits = 0): string {
  const count = outcomes.length;
  const share = shareOf(outcomes);
  const centre = share + (Z * Z) / (2 * count);
  const reach = Z * Math.sqrt((share * (1 - share) + (Z * Z) / (4 * count)) / count);
  const text = (value: number): string => Math.abs(100 * value).toFixed(digits);
  const [low, high] = [-reach, reach].map((side) => text((centre + side) / (1 + (Z * Z) / count)));
  return `${text(share)}% (${low}–${high})`;
}
