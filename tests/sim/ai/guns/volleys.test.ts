import fc from "fast-check";
import { fly, guns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, darting, doing } from "../helpers.ts";

const ONCE = { meanDelay: 10, deviation: 0, bulletSpeed: 100 };
/** One volley, fired at a player straight below. */
const fired = (...gunnery) => fly(place(doing(...gunnery)), { seconds: 9, ghost: true }).shots;
const directions = (shots) =>
  shots.map(({ bullets }) => bullets.map(({ degrees }) => Math.round(degrees + 360) % 360));

test("single fires one bullet, at its speed", () => {
  expect(fired(guns.single(ONCE))).toMatchObject([
    { bullets: [{ degrees: expect.closeTo(90), speed: expect.closeTo(100) }] },
  ]);
});

test("a burst keeps to one line, even if the player moves", () => {
  const burst = guns.burst({ meanDelay: 1, deviation: 0, windUp: 1, beats: 4, beatDelay: 0.2 });
  const player = darting({ x: 120, y: 330 }, 1.1, { x: 20, y: 330 });
  const { shots } = fly(place(doing(burst)), { player, seconds: 2 });
  expect(directions(shots)).toEqual([[90], [90], [90], [90]]);
  expect(changes(shots.map(({ seconds }) => seconds))).toEqual(Array(3).fill(expect.closeTo(0.2)));
});

test("a fan spreads evenly about the aim", () => {
  expect(directions(fired(guns.fan({ ...ONCE, bullets: 4, spacing: 20 })))).toEqual([[60, 80, 100, 120]]);
});

test("a ring goes all the way round", () => {
  expect(directions(fired(guns.ring({ ...ONCE, bullets: 6 })))).toEqual([[90, 150, 210, 270, 330, 30]]);
});

test("a spiral's arms turn with each beat", () => {
  const spiral = guns.spiral({ ...ONCE, arms: 2, beats: 3, twist: 15 });
  expect(directions(fired(spiral))).toEqual([
    [90, 270],
    [105, 285],
    [120, 300],
  ]);
});

test("a wall spans the screen at the player's height, with one gap that is near the player", () => {
  const whole = (min, max) => fc.integer({ min, max });
  const hasOneGap = (seed, x, playerX, gap, stray) => {
    const wall = place(doing(guns.wall({ ...ONCE, meanDelay: 1, gap, stray })), { x });
    const [{ bullets }] = fly(wall, { seed, player: { x: playerX, y: 330 }, seconds: 1 }).shots;
    const bricks = [
      -10,
      ...bullets.map(({ degrees }) => Math.round(x + 250 / Math.tan((degrees * Math.PI) / 180))),
      250,
    ];
    const holes = changes(bricks).flatMap((width, index) =>
      width > 10 ? [{ width, left: bricks[index] }] : [],
    );
    expect(holes).toHaveLength(1);
    const [{ width, left }] = holes;
    expect(width).toBeGreaterThanOrEqual(gap);
    expect(width).toBeLessThan(gap + 20);
    expect(Math.max(left - playerX, playerX - left - width)).toBeLessThanOrEqual(stray);
  };
  fc.assert(fc.property(fc.nat(), whole(20, 220), whole(8, 232), whole(30, 120), whole(0, 120), hasOneGap), {
    seed: 1,
  });
});

test("guns compose: each in a state keeps its own clock", () => {
  const shots = fired(guns.ring({ meanDelay: 3, deviation: 0 }), guns.fan({ meanDelay: 1, deviation: 0 }));
  expect(["ring", "fan"].map((name) => shots.filter(({ gun }) => gun === name).length)).toEqual([3, 9]);
});

test("a spiral on the right of the screen turns the other way", () => {
  const spiral = doing(guns.spiral({ ...ONCE, aim: "straight", arms: 1, beats: 2, twist: 15 }));
  expect(directions(fly(place(spiral, { x: 200 }), { seconds: 9 }).shots)).toEqual([[90], [75]]);
});

test("a burst is three bullets unless told otherwise", () => {
  expect(fired(guns.burst(ONCE))).toHaveLength(3);
});
