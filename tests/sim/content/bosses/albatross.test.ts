import { expect, test } from "vitest";
import { gaps, on, reaching, speed, spread, volleys, watch } from "./watch.ts";

test("Wingbeat's streams mirror each other from the wing tips, and flap out and in", () => {
  const { paths, hull } = watch("albatross", 1);
  const beats = volleys(paths("small")).map((beat) => [beat[0][0], beat.at(-1)[0]]);
  for (const [left, right] of beats) {
    expect(hull[left.tick].x - left.x).toBeCloseTo(62, -1);
    expect(right.x - hull[left.tick].x).toBeCloseTo(62, -1);
    expect(left.vx / left.vy).toBeCloseTo(-right.vx / right.vy);
  }
  const outwards = beats.map(([, right]) => right.vx > 0);
  expect(outwards.filter((each, index) => index > 0 && each !== outwards[index - 1]).length).toBeGreaterThan(
    2,
  );
});

test("in Wingbeat, the feathers of a wing that has lost its engine curl inwards", () => {
  const { paths, hull } = watch("albatross", 1, { without: "engine" });
  const isLeft = ([{ x, tick }]) => x < hull[tick].x;
  const curled = paths("crescent").filter((path) => path.length > 60);
  expect(curled.length).toBeGreaterThan(10);
  expect(curled.every((path) => isLeft(path) && path.at(-1).vx > path[0].vx)).toBe(true);
  expect(paths("small").some(isLeft)).toBe(false);
});

/** The first rows of Carpet Run, each as it is two seconds after it was dropped. */
const rows = (options) =>
  volleys(watch("albatross", 2, options).paths("drop"))
    .slice(0, 4)
    .map((row) => row.map((path) => on(path, path[0].tick + 120)).toSorted((a, b) => a.x - b.x));

test("Carpet Run lays level rows across the screen, each with one gap, which wanders", () => {
  const middles = rows().map((row) => {
    const spaces = gaps(row.map(({ x }) => x));
    expect(spread(row.map(({ y }) => y))).toBeCloseTo(0);
    expect(spread(row.map(({ x }) => x))).toBeGreaterThan(200);
    expect(spaces.filter((space) => space > 20)).toEqual([expect.closeTo(73, -1)]);
    return row[spaces.findIndex((space) => space > 20)].x;
  });
  expect(spread(middles)).toBeGreaterThan(30);
});

test("with an engine lost, Carpet Run's rows lean left and right by turns", () => {
  const leans = rows({ without: "engine" }).map((row) => row.at(-1).y - row[0].y);
  expect(leans.map(Math.sign)).toEqual([-1, 1, -1, 1]);
  expect(Math.min(...leans.map(Math.abs))).toBeGreaterThan(20);
});

/** The comets that have come down, without each dash's first puff, which is aimed. */
const fallen = ({ paths }) =>
  volleys(paths("comet"))
    .filter(([[{ tick }]], index, puffs) => index > 0 && tick - puffs[index - 1][0][0].tick < 30)
    .flat()
    .filter((path) => reaching(path, 300));

test("Afterburner dashes from side to side, and its trail hangs before it shoots straight down", () => {
  const seen = watch("albatross", 3, { seconds: 12 });
  expect(spread(seen.hull.map(({ x }) => x))).toBeGreaterThan(150);
  expect(spread(fallen(seen).map(([{ x }]) => x))).toBeGreaterThan(100);
  for (const path of fallen(seen)) {
    expect(speed(path[55])).toBeLessThan(10);
    expect(speed(path.at(-1))).toBeGreaterThan(120);
    expect(path.at(-1).x).toBeCloseTo(path[0].x);
  }
});

test("with an engine lost, Afterburner's trail slants the way that the jet was going", () => {
  const seen = watch("albatross", 3, { without: "engine" });
  expect(fallen(seen).length).toBeGreaterThan(10);
  for (const path of fallen(seen)) {
    const [{ tick, x }] = path;
    const going = Math.sign(seen.hull[tick].x - x);
    expect(going * (reaching(path, 300).x - x)).toBeGreaterThan(40);
  }
});
