import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { lockOn } from "../../../../src/sim/ai/movement/intercept.ts";
import { changes, courses, cruising, darting, doing, weaving } from "../helpers.ts";

test.each([60, 80, 100])(
  "at %d px/s it catches a crossing target that an equally fast tracker never does",
  (speed) => {
    const crossing = { player: cruising({ x: 10, y: 260 }, speed), seconds: 220 / speed };
    const chase = (move) => fly(place(doing(move({ speed })), { x: 110, y: 140 }), crossing);
    expect(chase(moves.intercept).hits).not.toEqual([]);
    expect(chase(moves.tracker).hits).toEqual([]);
    expect(chase(moves.tracker).enemy().closest).toBeGreaterThan(20);
  },
);

test("it falls back to pursuit when the player is too fast to meet", () => {
  const escaping = { player: cruising({ x: 60, y: 260 }, 150), seconds: 1 };
  const flight = fly(place(doing(moves.intercept({ speed: 40 })), { x: 20, y: 200 }), escaping);
  const [from, { x, y }] = [flight.enemy().path.at(-2), flight.world.player];
  expect(flight.world.enemies[0].target).toEqual({ x, y });
  expect(courses(flight.enemy()).at(-1)).toBeCloseTo((Math.atan2(y - from.y, x - from.x) * 180) / Math.PI, 3);
});

test("once committed it holds its course, so a late turn beats it", () => {
  const player = darting({ x: 120, y: 300 }, 1.5, { x: 60, y: 300 });
  const dash = (commit) => fly(place(doing(moves.intercept({ speed: 100, commit }))), { player, seconds: 4 });
  expect(dash(0).hits).not.toEqual([]);
  expect(dash(100).hits).toEqual([]);
  expect(new Set(changes(courses(dash(100).enemy())))).toEqual(new Set([0]));
});

test("the game's interceptor holds still and shows its lock before it dashes", () => {
  const track = fly(place("interceptor"), { player: weaving, ghost: true }).enemy();
  expect(track.states.slice(0, 3)).toEqual(["approach", "lock", "dash"]);
  expect(track.tells).toEqual(["lock"]);
  expect(track.firstIn("lock").speed).toBe(0);
});

test("a lock points at where the dash would meet the player", () => {
  const locking = place(doing(lockOn({ speed: 100 })), { x: 120, y: 100 });
  const [it] = fly(locking, { player: cruising({ x: 60, y: 300 }, 60), seconds: 1 }).world.enemies;
  // The player is straight below, crossing at 0.6 of its speed: a 3-4-5 triangle.
  expect(it.target).toEqual({ x: expect.closeTo(120 + 150, 0), y: 300 });
  expect(it.heading).toBeCloseTo(Math.atan2(4, 3));
});
