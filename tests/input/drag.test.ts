import fc from "fast-check";
import { expect, test } from "vitest";
import { createAccumulator } from "../../src/input/accumulator.ts";
import { STILL } from "../../src/input/drag.ts";
import { createFingers } from "../../src/input/fingers.ts";
import { PLAYER_BOUNDS } from "../../src/sim/field.ts";
import { createWorld, step } from "../../src/sim/index.ts";

function setUp() {
  const world = createWorld({ seed: 1, level: "easy", debug: { immortal: true } });
  const accumulator = createAccumulator();
  const plane = world.player;
  const fly = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) step(world, accumulator.take(STILL, plane));
  };
  return { accumulator, plane, fly, drag: (x, y) => accumulator.drag({ x, y }, plane) };
}

test("a flick arrives whole, and the plane stops dead", () => {
  const { plane, fly, drag } = setUp();
  const { x, y } = plane;
  drag(-90, -200);
  fly(40);
  expect(plane.x).toBeCloseTo(x - 90);
  expect(plane.y).toBeCloseTo(y - 200);
  expect([plane.vx, plane.vy]).toEqual([0, 0]);
});

test("after any push against an edge, turning back moves the plane at once", () => {
  const { plane, fly, drag } = setUp();
  drag(5000, 0);
  fly(20);
  drag(300, 0);
  drag(-5, 0);
  fly(1);
  expect(plane.x).toBeCloseTo(PLAYER_BOUNDS.right - 5);
});

test("the plane ends in the same place however ticks fall between the finger's moves", () => {
  const offset = fc.integer({ min: -150, max: 150 });
  const moves = fc.array(fc.tuple(offset, offset, fc.nat(4)), { maxLength: 12 });
  fc.assert(
    fc.property(moves, (path) => {
      const [interleaved, atOnce] = [setUp(), setUp()];
      for (const [x, y, ticks] of path) {
        interleaved.drag(x, y);
        interleaved.fly(ticks);
        atOnce.drag(x, y);
      }
      interleaved.fly(60);
      atOnce.fly(60);
      expect(interleaved.plane.x).toBeCloseTo(atOnce.plane.x);
      expect(interleaved.plane.y).toBeCloseTo(atOnce.plane.y);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("the lead is what the plane has still to fly", () => {
  const { accumulator, fly, drag } = setUp();
  drag(20, 0);
  fly(1);
  expect(accumulator.lead).toEqual({ x: 12, y: 0 });
});

test("dragging while shot down does not move the next plane", () => {
  const { accumulator, plane, drag } = setUp();
  plane.respawnTicks = 10;
  drag(80, 0);
  plane.respawnTicks = 0;
  expect(accumulator.take(STILL, plane).dx).toBe(0);
});

test("one press drops one bomb", () => {
  const { accumulator, plane } = setUp();
  accumulator.bomb();
  expect([accumulator.take(STILL, plane).bomb, accumulator.take(STILL, plane).bomb]).toEqual([true, false]);
});

const at = (x, y) => ({ x, y });
const upright = () => "upright";

test("the first finger keeps steering while a second lands, moves and lifts", () => {
  const fingers = createFingers(upright);
  fingers.land(1, at(10, 10));
  fingers.land(2, at(200, 200));
  expect(fingers.move(2, at(250, 200))).toEqual(STILL);
  expect(fingers.move(1, at(13, 14))).toEqual({ x: 3, y: 4 });
  expect(fingers.lift(2)).toBe(false);
  expect(fingers.move(1, at(14, 14))).toEqual({ x: 1, y: 0 });
  expect(fingers.lift(1)).toBe(true);
});

test("the second finger takes over without a jump", () => {
  const fingers = createFingers(upright);
  fingers.land(1, at(10, 10));
  fingers.land(2, at(200, 200));
  fingers.move(2, at(250, 200));
  fingers.lift(1);
  expect(fingers.move(2, at(252, 200))).toEqual({ x: 2, y: 0 });
});

test("a rotation under the finger is no movement, and the drag goes on", () => {
  let layout = "upright";
  const fingers = createFingers(() => layout);
  fingers.land(1, at(100, 700));
  layout = "sideways";
  expect(fingers.move(1, at(700, 290))).toEqual(STILL);
  expect(fingers.move(1, at(705, 290))).toEqual({ x: 5, y: 0 });
  expect(fingers.move(1, at(605, 290))).toEqual({ x: -100, y: 0 });
});

test("after a resize the next move does not steer, however small, and a later flick does", () => {
  let layout = "short";
  const fingers = createFingers(() => layout);
  fingers.land(1, at(100, 300));
  layout = "tall";
  fingers.resized();
  expect(fingers.move(1, at(100, 310))).toEqual(STILL);
  expect(fingers.move(1, at(160, 310))).toEqual({ x: 60, y: 0 });
});

test("the page is measured as a finger lands or jumps, and not as it glides", () => {
  let measured = 0;
  const fingers = createFingers(() => `${Math.sign(++measured)}`);
  fingers.land(1, at(100, 300));
  for (let x = 110; x <= 200; x += 10) fingers.move(1, at(x, 300));
  expect(measured).toBe(1);
  expect(fingers.move(1, at(200, 356))).toEqual({ x: 0, y: 56 });
  expect(measured).toBe(2);
});

test("a finger that landed on a button neither steers nor counts as lifted", () => {
  const fingers = createFingers(upright);
  expect(fingers.move(7, at(1, 1))).toEqual(STILL);
  expect(fingers.lift(7)).toBe(false);
});
