import { afterEach, expect, test, vi } from "vitest";
import { createDevice } from "../save/device.ts";
import { gameIn } from "./tab.ts";

afterEach(vi.useRealTimers);

/** A game whose last tick began a wave, and whose frame has not yet ended. */
async function atWave() {
  const game = gameIn(await createDevice().open());
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  game.start({ mode: "campaign", seed: 1 });
  const { world } = game.run;
  const { advance } = game.state.value.playable;
  while (!world.events.some(({ type }) => type === "wave")) advance();
  const savedTick = () => JSON.parse(game.store.save.runs[0].exact.world).tick;
  return { game, advance, savedTick, tick: world.tick };
}

test("a wave is saved after its frame, and not in it", async () => {
  const { savedTick, tick } = await atWave();
  expect(savedTick()).toBeLessThan(tick);
  vi.advanceTimersByTime(0);
  expect(savedTick()).toBe(tick);
});

test("a tick that comes sooner saves the wave first, and only once", async () => {
  const { advance, savedTick, tick } = await atWave();
  advance();
  expect(savedTick()).toBe(tick);
  vi.advanceTimersByTime(0);
  expect(savedTick()).toBe(tick);
});

test("a crash while the frame is drawn is put down to that wave", async () => {
  const { game, tick } = await atWave();
  game.fail("crash");
  expect(game.store.save.runs).toMatchObject([{ crashes: 1, logged: { ticks: tick } }]);
});
