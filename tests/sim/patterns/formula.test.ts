import { expect, test } from "vitest";
import { parseFormula } from "../../../src/sim/patterns/formula.ts";

const scope = { params: { 1: 10, gap: 4 }, rank: 0.5, rand: () => 0.25 };

test.each([
  ["1 + 2 * 3", 7],
  ["(1 + 2) * 3", 9],
  ["10 - 4 - 3", 3],
  ["12 / 3 / 2", 2],
  ["2*-3 - -.5", -5.5],
  ["7 % 4 + 1e2", 103],
  ["$1 + $gap * $rank + $rand", 12.25],
  ["$2", 1],
  ["max(1, min(5, floor(2.9))) + sin(30) + cos(180)", 1.5],
  ["sqrt(16) + sqrt(-1)", 4],
  ["1 / 0 + 0 / 0", 0],
  ["1e300", 1e6],
])("%s is %d", (text, value) => {
  expect(parseFormula(text)(scope)).toBeCloseTo(value, 5);
});

test.each(["", "1 +", "(1", "1)", "1 2", "$", "max(1)", "alert(1)", "constructor", "1;2", "2^3"])(
  "%j is refused",
  (text) => {
    expect(() => parseFormula(text)).toThrow(/^expected /);
  },
);
