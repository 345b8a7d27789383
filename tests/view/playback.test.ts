import { expect, test, vi } from "vitest";
import { createWorld } from "../../src/sim/create.ts";
import { MAX_STEP, PLAYER_BOUNDS } from "../../src/sim/field.ts";
import { step } from "../../src/sim/step.ts";
import { createPlayback } from "../../src/view/playback.ts";

/** A show that has drawn its first frame. Its plane follows `finger`, and a held key that moves it `key` px a tick. */
function setUp(key = 0) {
  const listener = { onReset: vi.fn(), onTick: vi.fn() };
  const playback = createPlayback(listener);
  const finger = { x: 0, y: 0 };
  const playable = {
    world: createWorld({ seed: 1, level: "normal" }),
    speed: 1,
    hud: true,
    lead: () => finger,
    advance() {
      step(playable.world, { dx: finger.x + key, dy: 0, fire: false, bomb: false });
      finger.x = 0;
    },
  };
  let now = 0;
  const frame = (ms = 17) => {
    now += ms;
    return playback.play(playable, now);
  };
  frame();
  listener.onReset.mockClear();
  return { listener, playable, finger, frame, planeX: () => playback.interpolate(playable).plane.x };
}

test("every tick is reported, however many fall in a frame", () => {
  const { listener, playable, frame } = setUp();
  playable.speed = 10;
  frame(50);
  expect(playable.world.tick).toBe(30);
  expect(listener.onTick).toHaveBeenCalledTimes(30);
  expect(listener.onReset).not.toHaveBeenCalled();
});

test("a show that is held still needs no drawing until its world changes", () => {
  const { listener, playable, frame } = setUp();
  playable.speed = 0;
  expect(frame()).toBe(false);
  playable.advance();
  expect(frame()).toBe(true);
  expect(listener.onTick).toHaveBeenCalledOnce();
  expect(frame()).toBe(false);
});

test("another world, or a jump in time, resets the listener", () => {
  const { listener, playable, frame } = setUp();
  playable.world = structuredClone(playable.world);
  frame();
  playable.world.tick += 100;
  frame();
  frame();
  expect(listener.onReset).toHaveBeenCalledTimes(2);
});

test("a show that stops itself is given no more of the frame's ticks", () => {
  const { playable, frame } = setUp();
  playable.advance = vi.fn(() => {
    playable.speed = 0;
  });
  frame(60);
  expect(playable.advance).toHaveBeenCalledOnce();
});

test("a touch moves the plane in the next frame, tick or no tick, and it never slips back", () => {
  const { finger, frame, planeX } = setUp();
  const start = planeX();
  for (let touches = 1; touches <= 12; touches++) {
    finger.x += 2;
    frame(1000 / 144);
    expect(planeX()).toBe(start + 2 * touches);
  }
});

test("a held key moves the plane evenly between ticks", () => {
  const { frame, planeX } = setUp(2.5);
  frame();
  for (let frames = 0; frames < 12; frames++) {
    const before = planeX();
    frame(1000 / 144);
    expect(planeX() - before).toBeCloseTo((2.5 * 60) / 144);
  }
});

test("the plane is drawn no further from its hitbox than one tick's flight, and never off the field", () => {
  const { playable, finger, planeX } = setUp();
  finger.x = 90;
  expect(planeX()).toBe(playable.world.player.x + MAX_STEP);
  playable.world.player.x = PLAYER_BOUNDS.right - 1;
  expect(planeX()).toBe(PLAYER_BOUNDS.right);
});

test("a world that has ended does not tremble", () => {
  const { playable, frame, planeX } = setUp(2.5);
  frame();
  playable.world.status = "won";
  frame();
  for (const ms of [5, 7, 9]) {
    frame(ms);
    expect(planeX()).toBe(playable.world.player.x);
  }
});
