import { expect, test } from "vitest";
import { isRising, meanWithin, median, shareWithin } from "../../scripts/balance/statistics.ts";

test("intervals agree with values worked out by formula", () => {
  expect(shareWithin([...Array(50).keys()].map((run) => run < 25))).toBe("50% (37–63)");
  expect(shareWithin(Array(50).fill(false))).toBe("0% (0–7)");
  // Student's t for four degrees of freedom is 2.776, and the standard error is 0.707.
  expect(meanWithin([1, 2, 3, 4, 5], 2)).toMatch(/^3.00 ± 1.9[4-6]$/);
});

test("the median goes by value, and a tie is not a rise", () => {
  expect(median([10, 2, 9])).toBe(9);
  expect([isRising([1, 2, 3]), isRising([1, 2, 2])]).toEqual([true, false]);
});
