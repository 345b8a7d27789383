import { expect, test } from "vitest";
import { apart, gaps, spread, volleys, watch } from "./watch.ts";

/** How many times a path goes clockwise round a point while it keeps `radius` px from it. */
function lapsOf(path, centre, radius) {
  const arc = path.filter((point) => Math.abs(apart(point, centre) - radius) < 5);
  const turned = arc.map(({ x, y, vx, vy }) => (x - centre.x) * vy - (y - centre.y) * vx);
  return turned.reduce((sum, each) => sum + each, 0) / (2 * Math.PI * radius * radius);
}

const closest = (path, point) => Math.min(...path.map((each) => apart(each, point)));

test.each([
  { x: 120, y: 320 },
  { x: 60, y: 250 },
])("Circling wheels two strings opposite ways round a player at %o, then peels away", (player) => {
  const [[inner, outer]] = volleys(watch("vulture", 1, { player, seconds: 14 }).paths("crescent"));
  expect(lapsOf(inner, player, 45)).toBeGreaterThan(1.2);
  expect(lapsOf(outer, player, 78)).toBeLessThan(-0.8);
  expect(closest(inner, player)).toBeGreaterThan(38);
  expect(apart(inner.at(-1), player)).toBeGreaterThan(100);
});

test("with a silo lost, Circling's inner string ends by cutting through the middle", () => {
  const { paths, player } = watch("vulture", 1, { without: "silo", seconds: 14 });
  const [[inner]] = volleys(paths("crescent"));
  expect(lapsOf(inner, player, 45)).toBeGreaterThan(1);
  expect(closest(inner, player)).toBeLessThan(5);
});

test("Talons swoops, and rakes along three parallel lines, the middle one through the player", () => {
  const { paths, hull, player } = watch("vulture", 2);
  const [rake] = volleys(paths("dart"));
  const offsets = rake.map(
    ([{ x, y, vx, vy }]) => ((x - player.x) * vy - (y - player.y) * vx) / Math.hypot(vx, vy),
  );
  expect(spread(rake.map(([{ vx, vy }]) => vx / vy))).toBeCloseTo(0);
  expect(gaps(offsets).filter((gap) => gap > 1)).toEqual([expect.closeTo(50, -1), expect.closeTo(50, -1)]);
  expect(Math.min(...offsets.map(Math.abs))).toBeLessThan(1);
  const swoop = hull.slice(-360);
  expect(spread(swoop.map(({ x }) => x))).toBeGreaterThan(150);
  expect(spread(swoop.map(({ y }) => y))).toBeGreaterThan(40);
});

test("with a silo lost, Talons' claws hook in from the side", () => {
  const { paths, player } = watch("vulture", 2, { without: "silo" });
  const [[, claw]] = volleys(paths("crescent"));
  const degrees = ({ vx, vy }) => (Math.atan2(vy, vx) * 180) / Math.PI;
  expect(closest(claw, player)).toBeLessThan(4);
  expect(Math.abs(degrees(claw.at(-1)) - degrees(claw[0]))).toBeGreaterThan(40);
  expect(paths("dart")).toEqual([]);
});
