import { fly, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { fall } from "../../../../src/sim/ai/movement/straight.ts";
import { courses, doing, withMind } from "../helpers.ts";

test("coast flies on the way it was going", () => {
  const states = {
    chase: { does: [moves.tracker()], exits: [on(when.after({ seconds: 1 }), "spent")] },
    spent: { does: [moves.coast({ speed: 90 })] },
  };
  const track = fly(place(withMind({ states }), { x: 20, y: 100 }), {
    player: { x: 220, y: 300 },
    seconds: 2,
  }).enemy();
  expect([courses(track).at(-1), track.at(2).speed]).toEqual([expect.closeTo(45), expect.closeTo(90)]);
});

test("fall goes straight down", () => {
  const track = fly(place(doing(fall({ speed: 50 }))), { seconds: 2 }).enemy();
  expect(track.at(2)).toMatchObject({ x: expect.closeTo(120), y: expect.closeTo(180) });
});
