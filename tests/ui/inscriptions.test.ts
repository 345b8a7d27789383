import { expect, test } from "vitest";
import { layOut } from "../../src/ui/sharing/inscriptions.ts";

/** Each character is 10 wide, and the room is 400. */
const laid = (text, mayWrap = true) => layOut({ text, room: 100, mayWrap }, (row) => 10 * row.length);

test("a short line is drawn at full size, and a longer one smaller", () => {
  expect([laid("ÜBER"), laid("你好"), laid("ÜBER DEM MEER")]).toEqual([
    { rows: ["ÜBER"], scale: 5 },
    { rows: ["你好"], scale: 4 },
    { rows: ["ÜBER DEM MEER"], scale: 3 },
  ]);
});

test("a long line is halved at a space, if there is room above it", () => {
  expect(laid("ТЫ ВСЕГДА ЛЕТИШЬ ВЛЕВО")).toEqual({ rows: ["ТЫ ВСЕГДА", "ЛЕТИШЬ ВЛЕВО"], scale: 3 });
  expect(laid("ТЫ ВСЕГДА ЛЕТИШЬ ВЛЕВО", false)).toEqual({ rows: ["ТЫ ВСЕГДА ЛЕТИШЬ ВЛЕВО"], scale: 1 });
});

test("Chinese is halved between characters, and its marks stay with their words", () => {
  expect(laid("你总是向左躲闪。我都记下来").rows).toHaveLength(1);
  expect(laid("你总是向左躲闪。我都记下来了").rows).toEqual(["你总是向左躲", "闪。我都记下来了"]);
  expect(laid("你总是向左躲“闪”我都记下来").rows).toEqual(["你总是向左躲", "“闪”我都记下来"]);
});
