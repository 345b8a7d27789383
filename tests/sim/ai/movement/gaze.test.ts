import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { facePlayer, lookRound } from "../../../../src/sim/ai/movement/gaze.ts";
import { doing } from "../helpers.ts";

test("looking round sweeps the gaze to both sides", () => {
  const looking = place(doing(lookRound({ sweep: 45, period: 4 })));
  const gaze = (seconds) => (fly(looking, { seconds }).world.enemies[0].aim * 180) / Math.PI;
  expect([1, 3].map(gaze)).toEqual([expect.closeTo(135, 0), expect.closeTo(45, 0)]);
});

test("facing the player turns the nose at its rate", () => {
  const facing = place(doing(facePlayer({ traverse: 45 })), { y: 100 });
  const nose = (seconds) => fly(facing, { seconds, player: { x: 220, y: 100 } }).world.enemies[0].heading;
  expect([1, 3].map(nose)).toEqual([expect.closeTo(Math.PI / 4), expect.closeTo(0)]);
});

test("its gaze follows its nose while it faces the player", () => {
  const options = { seconds: 1, player: { x: 220, y: 100 } };
  expect(fly(place(doing(facePlayer()), { y: 100 }), options).world.enemies[0].aim).toBeCloseTo(0);
});
