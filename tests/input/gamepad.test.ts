import { expect, test } from "vitest";
import { createRepeater, readPad } from "../../src/input/gamepad.ts";

const pad = (axes, ...down) =>
  readPad({ axes, buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) })) });

test("a stick that rests off centre moves nothing", () => {
  expect(pad([0.12, 0.1])).toEqual({ push: { x: 0, y: 0 }, focused: false, held: [] });
});

test("speed grows from nothing at the dead zone's rim to full at the stick's", () => {
  expect(pad([0.21, 0]).push.x).toBeLessThan(0.02);
  expect(pad([0.6, 0]).push.x).toBeCloseTo(0.5);
  expect(pad([0, -1]).push.y).toBeCloseTo(-1);
});

test("the stick and the direction pad give the same menu commands", () => {
  expect(pad([0, 1]).held).toEqual(["down"]);
  expect(pad([0, 0], 13).held).toEqual(["down"]);
  expect(pad([0, 0], 0, 9).held).toEqual(["select", "pause"]);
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
