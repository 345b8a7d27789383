import { moves } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, darting, doing, xs } from "../helpers.ts";

test("inertia limits how fast the velocity changes, so a chaser runs on when the player doubles back", () => {
  const player = darting({ x: 220, y: 340 }, 1, { x: 20, y: 340 });
  const chase = (...more) =>
    fly(place(doing(moves.tracker({ speed: 80 }), ...more), { x: 60, y: 60 }), {
      player,
      seconds: 3,
    }).enemy();
  const heavy = chase(moves.inertia({ acceleration: 60 }));
  for (const change of changes(changes(xs(heavy)))) expect(Math.abs(change) * 3600).toBeLessThan(60.01);
  expect(Math.max(...xs(heavy))).toBeGreaterThan(Math.max(...xs(chase())) + 5);
});

test("arrival slows it before its post, which it still reaches", () => {
  const post = moves.station(() => ({ x: 120, y: 200 }), { speed: 100 });
  const { path } = fly(place(doing(post, moves.arrive()), { x: 120, y: 40 }), { seconds: 4 }).enemy();
  const speedAt = (height) => path.find(({ y }) => y > height).speed;
  expect(speedAt(100)).toBeCloseTo(100);
  expect(speedAt(192)).toBeLessThan(50);
  expect(path.at(-1).y).toBeCloseTo(200, 0);
});
