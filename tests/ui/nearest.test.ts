import { expect, test } from "vitest";
import { nearest } from "../../src/ui/kit/nearest.ts";

const box = (left, top, width) => ({ left, top, right: left + width, bottom: top + 44 });

//  0 0 0
//  1 2 3
//  4 5
const MENU = [box(0, 0, 300), ...[0, 100, 200].map((x) => box(x, 48, 96)), box(0, 96, 96), box(100, 96, 96)];
const press = (from, direction) => nearest(MENU[from], MENU, direction);

test("up and down keep to their column", () => {
  expect([press(0, "down"), press(2, "down"), press(5, "up"), press(3, "up")]).toEqual([1, 5, 2, 0]);
});

test("a short row is not skipped", () => {
  expect(press(3, "down")).toBe(5);
});

test("the highlight wraps round, sideways within its row", () => {
  expect([press(5, "down"), press(0, "up"), press(3, "right"), press(4, "left")]).toEqual([0, 4, 1, 5]);
});

test("a row of one has no sideways", () => {
  expect(press(0, "right")).toBe(-1);
});
