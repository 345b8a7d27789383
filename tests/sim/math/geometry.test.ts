import fc from "fast-check";
import { expect, test } from "vitest";
import {
  closestApproach,
  interceptPoint,
  sweptDistance,
  sweptIntoBox,
} from "../../../src/sim/math/geometry.ts";

const tenths = (limit) => fc.integer({ min: -10 * limit, max: 10 * limit }).map((value) => value / 10);
const movers = (reach, speed) =>
  fc.record({ x: tenths(reach), y: tenths(reach), vx: tenths(speed), vy: tenths(speed) });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 500 });

/** Where `a` was, seen from `b`, at 401 moments of the last tick. */
const offsets = (a, b) =>
  Array.from({ length: 401 }, (_, step) => [
    a.x - b.x - ((a.vx - b.vx) * step) / 400,
    a.y - b.y - ((a.vy - b.vy) * step) / 400,
  ]);

test("closestApproach looks along the move and no further", () => {
  expect([closestApproach(-5, 3, 10, 0), closestApproach(-5, 3, 1, 0), closestApproach(3, 4, 0, 0)]).toEqual([
    3, 5, 5,
  ]);
});

test("sweptDistance is the least distance in the last tick", () => {
  holds(movers(20, 10), movers(20, 10), (a, b) => {
    expect(sweptDistance(a, b)).toBeCloseTo(Math.min(...offsets(a, b).map(([x, y]) => Math.hypot(x, y))), 1);
  });
});

test("sweptIntoBox is true just when the point was inside at some moment", () => {
  holds(movers(12, 15), movers(3, 5), (point, box) => {
    const depth = Math.max(
      ...offsets(point, box).map(([x, y]) => Math.min(6 - Math.abs(x), 3 - Math.abs(y))),
    );
    fc.pre(Math.abs(depth) > 0.1);
    expect(sweptIntoBox(point, box, 6, 3)).toBe(depth > 0);
  });
});

test("a faster pursuer always has an intercept point, which both reach at once", () => {
  holds(movers(200, 2), (target) => {
    fc.pre(target.x !== 0);
    const { x, y } = interceptPoint({ x: 0, y: 0 }, 3, target);
    const time = Math.hypot(x, y) / 3;
    expect([target.x + target.vx * time, target.y + target.vy * time]).toEqual([
      expect.closeTo(x),
      expect.closeTo(y),
    ]);
  });
});

test.each([
  [
    "an equally fast one that is closing",
    { x: -30, y: 40, vx: 1, vy: 0 },
    { x: expect.closeTo(35 / 3), y: 40 },
  ],
  ["a faster one head on, at the earlier of two meetings", { x: 90, y: 0, vx: -2, vy: 0 }, { x: 30, y: 0 }],
  ["an equally fast one that is leaving", { x: 30, y: 40, vx: 1, vy: 0 }, null],
  ["a faster one that is crossing", { x: -10, y: 100, vx: 3, vy: 0 }, null],
  ["one at distance 0", { x: 0, y: 0, vx: 0, vy: 0 }, null],
])("intercepting %s", (_, target, point) => {
  expect(interceptPoint({ x: 0, y: 0 }, 1, target)).toEqual(point);
});
