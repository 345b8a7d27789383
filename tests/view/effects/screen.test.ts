import fc from "fast-check";
import { expect, test } from "vitest";
import { createScreenEffects } from "../../../src/view/effects/screen.ts";

/** The times at which the screen brightens, given each frame's length and the flash asked for before it. */
function flashTimes(frames) {
  const screen = createScreenEffects();
  const times = [];
  let now = 0;
  let last = 0;
  for (const { ms, strength, reset } of frames) {
    if (reset) screen.reset();
    screen.flash(strength);
    now += ms;
    const { flash } = screen.at(now, false);
    if (flash > last) times.push(now);
    last = flash;
  }
  return times;
}

test("no second holds more than three flashes, whatever is asked for", () => {
  const frame = fc.record({
    ms: fc.integer({ min: 4, max: 60 }),
    strength: fc.constantFrom(0, 0.3, 0.7, 1),
    reset: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 200, maxLength: 300 }), (frames) => {
      const times = flashTimes(frames);
      expect(times.length).toBeGreaterThan(3);
      for (let index = 3; index < times.length; index++)
        expect(times[index] - times[index - 3]).toBeGreaterThan(1000);
    }),
    { seed: 1 },
  );
});

test("a flash shows in the next frame, and one that comes too soon is dropped rather than put off", () => {
  const frames = [1, 0, 1, 0, 0, 0, 0, 0, 1].map((strength) => ({ ms: 100, strength }));
  expect(flashTimes(frames)).toEqual([100, 900]);
});

function withEveryEffect() {
  const screen = createScreenEffects();
  screen.shake(5);
  screen.flash(1);
  screen.shockWave({ x: 10, y: 10 });
  return screen;
}

const STEADY = { shakeX: expect.closeTo(0), shakeY: expect.closeTo(0), flash: 0, ripple: 0 };

test("every effect is over within a second", () => {
  const screen = withEveryEffect();
  const { shakeX, shakeY, flash, ripple } = screen.at(0, false);
  expect(Math.min(Math.hypot(shakeX, shakeY), flash, ripple)).toBeGreaterThan(0);
  expect(screen.at(1000, false)).toMatchObject(STEADY);
});

test("a calm screen shows no effect, not even later for what was requested while it was calm", () => {
  const screen = withEveryEffect();
  expect(screen.at(0, true)).toMatchObject(STEADY);
  expect(screen.at(16, false)).toMatchObject(STEADY);
});
