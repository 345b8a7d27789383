import { fly, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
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
