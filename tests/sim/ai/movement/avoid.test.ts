import fc from "fast-check";
import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { fall } from "../../../../src/sim/ai/movement/straight.ts";
import { between, doing, obstacle } from "../helpers.ts";

const player = { x: 120, y: 340 };
const chaser = (...more) => doing(moves.tracker({ speed: 80 }), ...more);

/** The least gap between two square hurtboxes until the first reaches the player. Under 0, they overlapped. */
function leastGap(a, b, halfWidths) {
  const arrival = a.path.findIndex(({ distance }) => distance < 1);
  const ticks = Math.min(arrival < 0 ? a.path.length : arrival, b.path.length);
  const apart = ({ x, y }, tick) => Math.max(Math.abs(x - b.path[tick].x), Math.abs(y - b.path[tick].y));
  return Math.min(...a.path.slice(0, ticks).map(apart)) - halfWidths;
}

function passing(kind, rocks, from = { x: 120, y: 40 }) {
  const { enemies } = fly([place(kind, from), ...rocks], { player, ghost: true, seconds: 9 });
  const [track, ...others] = enemies;
  return { track, gap: Math.min(...others.map((rock) => leastGap(track, rock, 8 + 15))) };
}

test("it reaches its target past an obstacle that it would otherwise fly through", () => {
  const rocks = [place(obstacle(), { x: 120, y: 180 })];
  expect(passing(chaser(), rocks).gap).toBeLessThan(-20);
  const { track, gap } = passing(chaser(moves.avoid()), rocks);
  expect(gap).toBeGreaterThan(0);
  expect(track.closest).toBe(0);
  for (const { speed } of track.path.slice(1, 200)) expect(speed).toBeCloseTo(80, 3);
});

test("wherever one or two obstacles stand or drift, it gets past without entering one", () => {
  const spot = fc.record({ x: fc.integer({ min: 60, max: 180 }), y: fc.integer({ min: 110, max: 220 }) });
  const course = fc.tuple(
    fc.integer({ min: 20, max: 220 }),
    fc.array(spot, { minLength: 1, maxLength: 2 }),
    fc.boolean(),
  );
  const getsPast = ([x, spots, drifts]) => {
    const rock = drifts ? obstacle(fall({ speed: 40 })) : obstacle();
    const { track, gap } = passing(
      chaser(moves.avoid()),
      spots.map((each) => place(rock, each)),
      { x, y: 40 },
    );
    expect(gap).toBeGreaterThan(0);
    // Two that drift over the player together can herd it off the foot of the screen, though never into them.
    if (!drifts || spots.length === 1) expect(track.closest).toBeLessThan(1);
  };
  fc.assert(fc.property(course, getsPast), { seed: 1, numRuns: 100 });
});

test("it is not put off by an obstacle that lies beyond its target", () => {
  const { track } = passing(chaser(moves.avoid()), [place(obstacle(), { x: 120, y: 385 })]);
  expect(track).toMatchObject({ drift: 0, closest: 0 });
});

test("it steers round an obstacle while fleeing too", () => {
  const rocks = [place(obstacle(), { x: 70, y: 190 })];
  const fleeing = (...more) => passing(doing(moves.flee(), ...more), rocks, { x: 119, y: 260 });
  expect(fleeing().gap).toBeLessThan(0);
  expect(fleeing(moves.avoid()).gap).toBeGreaterThan(0);
  expect(fleeing(moves.avoid()).track.fate).toBe("escaped");
});

test("squadmates that chase one target keep apart", () => {
  const nearest = (kind) => {
    const [a, b] = fly([place(kind, { x: 100 }), place(kind, { x: 140 })], {
      player,
      ghost: true,
      seconds: 3.2,
    }).enemies;
    return Math.min(...a.path.map((sample, tick) => between(sample, b.path[tick])));
  };
  expect(nearest(chaser())).toBeLessThan(3);
  expect(nearest(chaser(moves.avoid()))).toBeGreaterThan(12);
});

test("it does not dither in front of a wall of obstacles", () => {
  const wall = [80, 120, 160].map((x) => place(obstacle(), { x, y: 180 }));
  const { track, gap } = passing(chaser(moves.avoid()), wall);
  expect(gap).toBeGreaterThan(0);
  expect(track.at(6).distance).toBe(0);
});
