import { expect, test } from "vitest";
import { atan2, cos, radians, sin, turnTowards, wrapAngle } from "../../../src/sim/math/trig.ts";

const angles = Array.from({ length: 20_001 }, (_, index) => (index - 10_000) * 0.0137);
const worst = (error) => Math.max(...angles.map((angle) => Math.abs(error(angle))));

test("sin and cos are within 1e-6 of Math's, over many turns both ways", () => {
  expect(worst((angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-6);
  expect(worst((angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-6);
});

test.each([1e-9, 1, 1e9])("atan2 is within 1e-6 of Math's all round a circle of radius %d", (radius) => {
  const error = (angle) => {
    const [y, x] = [radius * Math.sin(angle), radius * Math.cos(angle)];
    return atan2(y, x) - Math.atan2(y, x);
  };
  expect(worst(error)).toBeLessThan(1e-6);
});

test("atan2 is exact on the axes, and the zero vector points right", () => {
  const axes = [atan2(0, 2), atan2(2, 0), atan2(0, -2), atan2(-2, 0), atan2(0, 0)];
  expect(axes).toEqual([0, Math.PI / 2, Math.PI, -Math.PI / 2, 0]);
});

test("wrapAngle keeps the direction, within a half turn each way", () => {
  expect(worst(wrapAngle)).toBeLessThanOrEqual(Math.PI);
  expect(worst((angle) => Math.sin(wrapAngle(angle)) - Math.sin(angle))).toBeLessThan(1e-9);
});

test.each([
  [0, 90, 30, 30],
  [0, -90, 30, -30],
  [0, 10, 30, 10],
  [170, -150, 30, -160],
])("turning from %d° towards %d° by at most %d° gives %d°", (from, goal, step, result) => {
  expect(turnTowards(radians(from), radians(goal), radians(step))).toBeCloseTo((result * Math.PI) / 180);
});
