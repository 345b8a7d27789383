import { fly, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { courses, doing, withMind, xs } from "../helpers.ts";

test("sway flies to its depth and swings there, clear of the screen's side", () => {
  const track = fly(place(doing(moves.sway({ speed: 60, depth: 120, swing: 40 })), { x: 30 }), {
    seconds: 10,
  }).enemy();
  expect(track.at(10).y).toBe(120);
  expect([Math.min(...xs(track)), Math.max(...xs(track))]).toEqual([
    expect.closeTo(18, 1),
    expect.closeTo(98, 1),
  ]);
});

test("keepDepth holds its depth and drifts after the player", () => {
  const keeper = place(doing(moves.keepDepth({ speed: 60, depth: 110, drift: 30 })));
  const track = fly(keeper, { player: { x: 30, y: 330 }, seconds: 4 }).enemy();
  expect([track.at(1), track.at(4)]).toMatchObject([
    { x: 90, y: 110 },
    { x: 30, y: 110 },
  ]);
});

test.each([
  [100, -90],
  [350, 90],
])("when its stay is over, an enemy at y %d leaves by the nearer end", (y, course) => {
  const track = fly(place(withMind({ states: { idle: {} } }, { stay: 2 }), { x: 30, y }), {
    seconds: 9,
  }).enemy();
  expect(track).toMatchObject({ states: ["idle", "leave"], fate: "escaped" });
  expect(track.firstIn("leave").seconds).toBeCloseTo(2, 1);
  expect(courses(track).at(-1)).toBeCloseTo(course);
});

test.each([120, 10])("keepDepth arrives at its height, with the player at x = %i", (x) => {
  const states = {
    descend: { does: [moves.keepDepth({ depth: 90 })], exits: [on(when.arrived(), "wait")] },
    wait: {},
  };
  const track = fly(place(withMind({ states }), { y: 20 }), { player: { x, y: 330 }, seconds: 2 }).enemy();
  expect(Math.abs(track.firstIn("wait").y - 90)).toBeLessThan(2);
});
