import { expect, test } from "vitest";
import { TURN } from "../../src/sim/internal.ts";
import { facing, leaning, looping, pieces, posed, through } from "../../src/view/frames.ts";

/** A sprite whose frames are their own numbers. */
const spriteOf = (count, pose = "sequence") => ({ pose, frames: [...Array(count).keys()] });

test("a heading picks the nearest frame, whichever way round it is measured", () => {
  const turns = [0, 0.25, -0.25, 0.5, -0.5, 0.03, 0.04, -0.01, 2.25];
  expect(turns.map((turn) => facing(spriteOf(16), turn * TURN))).toEqual([0, 4, 12, 8, 8, 0, 1, 0, 4]);
});

test("a bank picks frames evenly about the level one", () => {
  const banks = [-1, -0.4, -0.1, 0, 0.1, 0.4, 1];
  expect(banks.map((bank) => leaning(spriteOf(5), bank))).toEqual([0, 1, 2, 2, 2, 3, 4]);
  expect(banks.map((bank) => leaning(spriteOf(3), bank))).toEqual([0, 0, 1, 1, 1, 2, 2]);
});

test("a sequence played once holds at both ends", () => {
  expect([-1, 0, 0.33, 0.34, 0.67, 1, 2].map((share) => through(spriteOf(3), share))).toEqual([
    0, 0, 0, 1, 2, 2, 2,
  ]);
});

test("a loop shows eight frames a second, and has a frame just before time began", () => {
  expect([0, 7, 8, 30, 60, -0.5].map((time) => looping(spriteOf(6), time))).toEqual([0, 0, 1, 4, 2, 5]);
});

test("a sprite's pose says what chooses its frame", () => {
  const craft = { heading: TURN / 4, bank: 1 };
  expect(["headings", "banks", "sequence"].map((pose) => posed(spriteOf(16, pose), craft, 8))).toEqual([
    4, 15, 1,
  ]);
});

test("a frame's pieces cover it exactly, and start where they were in the whole", () => {
  const cut = pieces([100, 200, 77, 31, 38, 12], 26);
  expect(cut).toHaveLength(6);
  expect(cut.reduce((area, { frame }) => area + frame[2] * frame[3], 0)).toBe(77 * 31);
  for (const { frame, x, y } of cut) {
    expect([x - frame[4], y - frame[5]]).toEqual([frame[0] - 100 - 38, frame[1] - 200 - 12]);
  }
});
