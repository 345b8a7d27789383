import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, doing, xs } from "../helpers.ts";

const distances = ({ path }) => path.map(({ distance }) => distance);
const runner = doing(moves.axisFlee({ speed: 60, comfort: 200 }));

test("axis chase closes each axis at its own speed, so the distance only shrinks", () => {
  const chaser = place(doing(moves.axisChase({ speed: 60 })), { x: 40, y: 60 });
  const track = fly(chaser, { player: { x: 100, y: 300 }, seconds: 5, ghost: true }).enemy();
  expect(track.at(1)).toMatchObject({ x: 100, y: 120 });
  expect(track.at(2)).toMatchObject({ x: 100, y: 180 });
  expect(Math.max(...changes(distances(track)))).toBe(0);
  expect(track.at(5).distance).toBe(0);
});

test("axis chase stops at its stand-off above the player", () => {
  const chaser = place(doing(moves.axisChase({ speed: 90, standOff: 100 })));
  expect(
    fly(chaser, { player: { x: 60, y: 300 }, seconds: 4 })
      .enemy()
      .at(4),
  ).toMatchObject({ x: 60, y: 200 });
});

test("axis flee opens each axis, so the distance grows until it feels safe", () => {
  const track = fly(place(runner, { x: 90, y: 200 }), { player: { x: 60, y: 260 }, seconds: 4 }).enemy();
  expect(track.at(1)).toMatchObject({ x: 150, y: 140 });
  expect(Math.min(...changes(distances(track)))).toBe(0);
  expect(track.at(4).distance).toBeCloseTo(200, -0.6);
});

test.each([
  [18, 30],
  [18, 18],
  [18, 8],
  [222, 210],
  [222, 222],
  [222, 232],
])("a plane in the corner at x %d breaks out past a player at x %d", (x, playerX) => {
  const track = fly(place(runner, { x, y: 36 }), { player: { x: playerX, y: 90 }, seconds: 3 }).enemy();
  expect(Math.abs(track.drift)).toBeGreaterThan(100);
});

test("a fleeing plane that is followed never stays pinned, and never leaves the screen", () => {
  const follow = (_, { enemies: [it], player }) => ({
    x: it ? player.x + Math.max(-0.9, Math.min(0.9, it.x - player.x)) : 100,
    y: 120,
  });
  const across = xs(fly(place(runner), { player: follow, seconds: 20, ghost: true }).enemy());
  expect(Math.min(...across)).toBeGreaterThanOrEqual(18);
  expect(Math.max(...across)).toBeLessThanOrEqual(222);
  for (let tick = 0; tick < across.length - 120; tick += 30) {
    const twoSeconds = across.slice(tick, tick + 120);
    expect(Math.max(...twoSeconds) - Math.min(...twoSeconds)).toBeGreaterThan(30);
  }
});
