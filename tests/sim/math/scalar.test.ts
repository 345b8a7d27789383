import { expect, test } from "vitest";
import { approach, clamp, lerp, sideOf } from "../../../src/sim/math/scalar.ts";

test("clamp keeps within its limits, and lerp runs on past its ends", () => {
  expect([-1, 3, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 3, 5]);
  expect([0, 0.5, 2].map((share) => lerp(10, 20, share))).toEqual([10, 15, 30]);
});

test("approach never overshoots", () => {
  expect([10, 1, -10].map((goal) => approach(0, goal, 3))).toEqual([3, 1, -3]);
});

test("sideOf is never 0", () => {
  expect([-2, 0, 2].map(sideOf)).toEqual([-1, 1, 1]);
});
