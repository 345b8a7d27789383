import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, courses, doing, weaving } from "../helpers.ts";

const homing = doing(moves.tracker({ speed: 70 }));

test("it keeps one speed, whichever way the player moves", () => {
  const { path } = fly(place(homing), { player: weaving, seconds: 3 }).enemy();
  for (const { speed } of path.slice(1)) expect(speed).toBeCloseTo(70, 6);
});

test("it flies straight at the player and stops there, with no overshoot", () => {
  const track = fly(place(homing, { x: 50, y: 100 }), {
    player: { x: 150, y: 200 },
    seconds: 3,
    ghost: true,
  }).enemy();
  for (const course of courses(track).slice(0, 120)) expect(course).toBeCloseTo(45, 6);
  expect(Math.max(...changes(track.path.map(({ distance }) => distance)))).toBe(0);
  expect(track.at(3)).toMatchObject({ x: 150, y: 200, speed: 0 });
});

test("at distance 0 it has no NaN", () => {
  const player = { x: 120, y: 200 };
  const { world } = fly(place(homing, player), { player, seconds: 1, ghost: true });
  expect(world.enemies).toMatchObject([{ ...player, vx: 0, vy: 0, heading: Math.PI / 2, bank: 0 }]);
});
