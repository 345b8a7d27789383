import { at, fly, moves, single, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { PATHS } from "../../../../src/sim/waves/wave.ts";
import { between, changes, courses, doing, weaving, xs, ys } from "../helpers.ts";

const kinds = [doing(moves.pattern({ speed: 90, radius: 30 }))];
const via = [
  [60, 120],
  [0, 240],
  [100, 330],
];
const flown = (squadron, options = {}) =>
  fly(wave("path", [at(0, single({ enemy: "subject", lane: 3, via, ...squadron }))]), {
    kinds,
    ghost: true,
    ...options,
  }).enemy();

test.each(PATHS)("a %s path ignores the player, keeps one speed and ends off screen", (path) => {
  const alone = flown({ path }, { player: { x: 20, y: 380 } });
  const watched = flown({ path }, { player: weaving, seed: 2 });
  expect([xs(watched), ys(watched)]).toEqual([xs(alone), ys(alone)]);
  for (const { speed } of alone.path) expect(speed).toBeCloseTo(90, 3);
  expect(alone).toMatchObject({ fate: "escaped", states: ["act"] });
});

test.each(PATHS)("a %s path is mirrored on the other side, and upside down from behind", (path) => {
  const left = flown({ path }).at(2);
  expect(flown({ path, lane: 5 }).at(2)).toMatchObject({
    x: expect.closeTo(240 - left.x),
    y: expect.closeTo(left.y),
  });
  const behind = flown({ path, behind: true }).path[119];
  expect(behind).toMatchObject({ x: expect.closeTo(left.x), y: expect.closeTo(400 - left.y) });
});

test("straight falls down its lane", () => {
  expect(Math.abs(flown({ path: "straight" }).drift)).toBeLessThan(1e-3);
});

test("sine swings smoothly to both sides of its lane", () => {
  const track = flown({ path: "sine" });
  expect(Math.min(...xs(track))).toBeLessThan(90 - 20);
  expect(Math.max(...xs(track))).toBeGreaterThan(90 + 20);
  expect(Math.max(...changes(courses(track)).map(Math.abs))).toBeLessThan(3);
});

test("zigzag flies straight legs on two headings", () => {
  expect(new Set(courses(flown({ path: "zigzag" })).map(Math.round))).toEqual(new Set([42, 138]));
});

test("arc bends inwards and leaves by the far side", () => {
  const track = flown({ path: "arc" });
  expect(Math.max(...changes(courses(track)))).toBeLessThan(1e-3);
  expect(track.path.at(-1).x).toBeGreaterThan(240);
});

test("loop flies a circle of its radius, then on down its lane", () => {
  const track = flown({ path: "loop" });
  expect(Math.max(...xs(track))).toBeCloseTo(90 + 2 * 30, 0);
  expect(Math.min(...changes(ys(track)))).toBeCloseTo(-1.5, 1);
  expect(track.drift).toBeCloseTo(0, 0);
});

test("a spline passes through its points", () => {
  const { path } = flown({ path: "spline" });
  for (const [inwards, down] of via) {
    const point = { x: 90 + inwards, y: path[0].y + down };
    expect(Math.min(...path.map((sample) => between(sample, point)))).toBeLessThan(4);
  }
});
