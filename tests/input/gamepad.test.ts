import { expect, test } from "vitest";
import { createRepeater, createRestFilter, readPad } from "../../src/input/gamepad.ts";
import { rebind } from "../../src/input/keys.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";

const { buttons: USUAL } = DEFAULT_SETTINGS;
const readingOf = (axes, ...down) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) })),
});
const pad = (...held) => readPad(readingOf(...held), USUAL);

test("a stick that rests off centre moves nothing", () => {
  expect(pad([0.12, 0.1])).toEqual({ push: { x: 0, y: 0 }, focused: false, held: [], down: [] });
});

test("speed grows from nothing at the dead zone's rim to full at the stick's", () => {
  expect(pad([0.21, 0]).push.x).toBeLessThan(0.02);
  expect(pad([0.6, 0]).push.x).toBeCloseTo(0.5);
  expect(pad([0, -1]).push.y).toBeCloseTo(-1);
});

test("the stick and the direction pad give the same menu commands", () => {
  expect(pad([0, 1]).held).toEqual(["down"]);
  expect(pad([0, 0], 13).held).toEqual(["down"]);
  expect(pad([0, 0], 0, 9).held).toEqual(["select", "pause", "bomb"]);
});

test("a shoulder button focuses", () => {
  expect(pad([0, 0], 5).focused).toBe(true);
});

test("a held direction repeats after a wait, and a held button never does", () => {
  const presses = createRepeater();
  const held = ["down", "select"];
  expect([0, 200, 400, 450, 550].map((ms) => presses(held, ms))).toEqual([held, [], ["down"], [], ["down"]]);
  presses([], 560);
  expect(presses(held, 570)).toEqual(held);
});

/** What a device with no standard layout does at each of these readings of its first axis. */
function pushes(...leans) {
  const readings = leans.map((x) => ({ axes: [x, 0], buttons: [] }));
  return readings.map(createRestFilter(readings[0])).map((reading) => readPad(reading, USUAL).push.x);
}

test("an axis that rests at an end never steers, even after a sweep through its centre", () => {
  expect(pushes(-1, -1, -0.5, 0, 0.5, 1, 0, -1, -1)).toEqual(Array(9).fill(0));
});

test("an unknown stick steers at once if it starts centred, and once let go if it starts pushed", () => {
  expect(pushes(0, 1).at(-1)).toBeCloseTo(1);
  expect(pushes(-1, ...Array(30).fill(0), -1).at(-1)).toBeCloseTo(-1);
});

test("a switch that is on from the start is not a press", () => {
  const readings = [true, true, false, true].map((pressed) => ({ axes: [], buttons: [{ pressed }] }));
  const held = readings.map(createRestFilter(readings[0])).map((reading) => readPad(reading, USUAL).held);
  expect(held).toEqual([[], [], [], ["select", "bomb"]]);
});

test("a remapped button does only its new job, and A still works the menus", () => {
  const mapped = rebind(USUAL, "bomb", 5);
  expect(readPad(readingOf([0, 0], 5), mapped)).toMatchObject({ held: ["bomb"], focused: false });
  expect(readPad(readingOf([0, 0], 0), mapped).held).toEqual(["select"]);
});
