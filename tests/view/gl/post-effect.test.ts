import { expect, test } from "vitest";
import { canvasScale } from "../../../src/view/gl/post-effect.ts";

test.each([
  ["a 1080 px phone", 4.5, 3],
  ["a 1170 px phone", 4.875, 3],
  ["a 900 px high laptop", 2.25, 2],
  ["a 720 px phone, where pixels are even already", 3, 1],
  ["the same, measured a hair short", 2.999, 1],
  ["a small window, which smoothing would blur", 1.6, 1],
  ["a hidden field", 0, 1],
])("on %s, at %f, the canvas is %i times the field", (_, scale, times) => {
  expect(canvasScale("clean", scale)).toBe(times);
  expect(canvasScale("lcd", scale)).toBe(3);
});
