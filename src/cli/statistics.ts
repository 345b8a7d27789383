import { sum } from "../sim/internal.ts";

export const mean = (values: number[]): number => sum(values) / values.length;

/** Student's t for a 95% interval. From four degrees of freedom up, the formula is within about 1% of it. */
const studentT = (freedom: number): number =>
  [12.71, 4.3, 3.18][freedom - 1] ?? 1.96 + 2.4 / freedom + 3 / freedom ** 2;

/** Half the width of the mean's 95% interval. NaN for a single value. */
export function marginOf(values: number[]): number {
  const middle = mean(values);
  const variance = sum(values.map((value) => (value - middle) ** 2)) / (values.length - 1);
  return studentT(values.length - 1) * Math.sqrt(variance / values.length);
}
