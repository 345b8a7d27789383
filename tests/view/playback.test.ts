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
  const show = {
    world: createWorld({ seed: 1, level: "normal" }),
    speed: 1,
    hud: true,
    lead: () => finger,
    advance() {
      step(show.world, { dx: finger.x + key, dy: 0, fire: false, bomb: false });
      finger.x = 0;
    },
  };
  let now = 0;
  const frame = (ms = 17) => {
    now += ms;
    return playback.play(show, now);
  };
  frame();
  listener.onReset.mockClear();
  return { listener, show, finger, frame, planeX: () => playback.moment(show).plane.x };
}

test("every tick is reported, however many fall in a frame", () => {
  const { listener, show, frame } = setUp();
  show.speed = 10;
  frame(50);
  expect(show.world.tick).toBe(30);
  expect(listener.onTick).toHaveBeenCalledTimes(30);
  expect(listener.onReset).not.toHaveBeenCalled();
});

test("a show that is held still needs no drawing until its world changes", () => {
  const { listener, show, frame } = setUp();
  show.speed = 0;
  expect(frame()).toBe(false);
  show.advance();
  expect(frame()).toBe(true);
  expect(listener.onTick).toHaveBeenCalledOnce();
  expect(frame()).toBe(false);
});

test("another world, or a jump in time, resets the listener", () => {
  const { listener, show, frame } = setUp();
  show.world = structuredClone(show.world);
  frame();
  show.world.tick += 100;
  frame();
  frame();
  expect(listener.onReset).toHaveBeenCalledTimes(2);
});

test("a show that stops itself is given no more of the frame's ticks", () => {
  const { show, frame } = setUp();
  show.advance = vi.fn(() => {
    show.speed = 0;
  });
  frame(60);
  expect(show.advance).toHaveBeenCalledOnce();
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
  const { show, finger, planeX } = setUp();
  finger.x = 90;
  expect(planeX()).toBe(show.world.player.x + MAX_STEP);
  show.world.player.x = PLAYER_BOUNDS.right - 1;
  expect(planeX()).toBe(PLAYER_BOUNDS.right);
});

test("a world that has ended does not tremble", () => {
  const { show, frame, planeX } = setUp(2.5);
  frame();
  show.world.status = "won";
  frame();
  for (const ms of [5, 7, 9]) {
    frame(ms);
    expect(planeX()).toBe(show.world.player.x);
  }
});
