import { expect, test } from "vitest";
import { best, range, retain, sum } from "../../../src/sim/math/lists.ts";

test("retain filters in place and keeps the order", () => {
  const items = range(7);
  retain(items, (item) => item % 3 !== 0);
  expect(items).toEqual([1, 2, 4, 5]);
});

test("best gives the first of the highest, and nothing that scores -∞", () => {
  expect(best(["a", "bb", "cc"], (word) => word.length)).toBe("bb");
  expect(best(["a"], () => Number.NEGATIVE_INFINITY)).toBeUndefined();
});

test("sum adds, from 0", () => {
  expect([sum([]), sum(range(5))]).toEqual([0, 10]);
});
