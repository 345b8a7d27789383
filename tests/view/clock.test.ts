import { expect, test } from "vitest";
import { createClock, MOST_TICKS_A_FRAME } from "../../src/view/clock.ts";

/** The moment drawn in each frame, in ticks. Browsers round their timestamps, Safari to a whole millisecond. */
function moments(hertz, seconds, speed = 1, stamp = (ms) => ms) {
  const clock = createClock();
  let ticks = 0;
  return Array.from({ length: hertz * seconds + 1 }, (_, frame) => {
    ticks += clock.ticksDue(stamp(5000 + (frame * 1000) / hertz), speed);
    return ticks - clock.lag();
  });
}

test.each([30, 60, 90, 120, 144])(
  "at %i Hz ten seconds are 600 ticks, even with coarse timestamps",
  (hertz) => {
    const drawn = moments(hertz, 10, 1, Math.round);
    expect(drawn.at(-1) - drawn[0]).toBeCloseTo(600);
  },
);

test.each([30, 60, 90, 120, 144])("at %i Hz every frame moves the context on by the same amount", (hertz) => {
  const drawn = moments(hertz, 2);
  for (let frame = 1; frame < drawn.length; frame++)
    expect(drawn[frame] - drawn[frame - 1]).toBeCloseTo(60 / hertz);
});

test.each([0, 0.5, 8, 200])("a speed of %f runs that many game seconds in one", (speed) => {
  const drawn = moments(60, 1, speed);
  expect(drawn.at(-1) - drawn[0]).toBeCloseTo(60 * speed);
});

test("a stall of two seconds is not made up, at once or later", () => {
  const clock = createClock();
  clock.ticksDue(0, 1);
  expect(clock.ticksDue(2000, 1)).toBeLessThanOrEqual(4);
  expect(clock.ticksDue(2017, 1)).toBe(1);
});

test("time spent at speed 0 is not owed afterwards", () => {
  const clock = createClock();
  for (let ms = 0; ms <= 1000; ms += 10) clock.ticksDue(ms, 0);
  expect(clock.ticksDue(1017, 1)).toBe(1);
});

test("no speed can hang the page or spoil the clock", () => {
  const clock = createClock();
  expect(clock.ticksDue(0, Infinity)).toBe(0);
  expect(clock.ticksDue(17, Infinity)).toBe(MOST_TICKS_A_FRAME);
  expect(clock.ticksDue(34, NaN)).toBe(0);
  expect(clock.ticksDue(51, -1)).toBe(0);
  expect(clock.ticksDue(68, 1)).toBe(1);
});
