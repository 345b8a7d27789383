import { fly, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { facePlayer, lookRound } from "../../../../src/sim/ai/movement/patrol.ts";
import { doing, withMind } from "../helpers.ts";

const route = moves.patrol({ speed: 60, depth: 60, width: 120, height: 60 });

test("a patrol flies round its four waypoints, again and again", () => {
  const track = fly(place(doing(route), { x: 120, y: 60 }), { seconds: 13 }).enemy();
  const corners = [
    [60, 60],
    [60, 120],
    [180, 120],
    [180, 60],
    [60, 60],
    [60, 120],
  ];
  expect([1, 2, 4, 5, 7, 8].map((seconds) => track.at(seconds))).toMatchObject(
    corners.map(([x, y]) => ({ x: expect.closeTo(x, -0.8), y: expect.closeTo(y, -0.8) })),
  );
});

test("it rejoins its route on the nearest leg", () => {
  const states = { wait: { exits: [on(when.after({ seconds: 1 }), "patrol")] }, patrol: { does: [route] } };
  const { world } = fly(place(withMind({ states }), { x: 120, y: 140 }), { seconds: 1.1 });
  expect(world.enemies[0].target).toEqual({ x: 180, y: 120 });
});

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
