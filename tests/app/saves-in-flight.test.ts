import { afterEach, expect, test, vi } from "vitest";
import { createDevice } from "../save/device.ts";
import { gameIn, startGame } from "./tab.ts";

afterEach(vi.useRealTimers);

/** A game whose last tick began a wave, and which has not yet been saved. */
async function atWave() {
  const device = createDevice();
  const game = gameIn(await device.open());
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  game.start({ mode: "campaign", seed: 1 });
  const { world } = game.run;
  const { advance } = game.state.value.playable;
  while (!world.events.some(({ type }) => type === "wave")) advance();
  return { device, game, advance, tick: world.tick };
}

test("a new run is saved straight after its first frame", async () => {
  const game = gameIn(await createDevice().open());
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  game.start({ mode: "campaign", seed: 1 });
  game.state.value.playable.advance();
  vi.advanceTimersByTime(0);
  expect(game.store.save.runs).toHaveLength(1);
});

test("a wave is saved once, a tenth of a second later, and not in its frame", async () => {
  const { game, advance, tick } = await atWave();
  const update = vi.spyOn(game.store, "update");
  advance();
  expect(update).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  expect(update).toHaveBeenCalledOnce();
  expect(game.store.save.runs[0].replay.ghost.ticks).toBe(tick + 1);
});

test("when no timer runs, it is saved after half a second of play", async () => {
  const { game, advance, tick } = await atWave();
  for (let more = 0; more < 60; more++) advance();
  expect(game.store.save.runs[0].replay.ghost.ticks).toBe(tick + 30);
});

test("a page that is killed in flight goes on from the very tick, though no world was stored", async () => {
  const { device, game } = await atWave();
  vi.advanceTimersByTime(100);
  vi.useRealTimers();
  const next = await startGame(device);
  const [run] = next.store.save.runs;
  expect(run.exact).toBeNull();
  next.restore(run);
  expect(JSON.stringify(next.run.world)).toBe(JSON.stringify(game.run.world));
});

test("a run that has no replay is saved in flight with its world", async () => {
  const { game } = await atWave();
  game.run.trail = undefined;
  vi.advanceTimersByTime(100);
  expect(game.store.save.runs[0].exact.world).toBe(JSON.stringify(game.run.world));
});

test("a pause that comes sooner stores the world, and the save that was due does not take it away", async () => {
  const { game } = await atWave();
  game.pause();
  vi.advanceTimersByTime(100);
  expect(game.store.save.runs[0].exact.world).toBe(JSON.stringify(game.run.world));
});

test("a crash before the save is put down to that wave", async () => {
  const { game, tick } = await atWave();
  game.fail("crash");
  expect(game.store.save.runs).toMatchObject([{ crashes: 1, logged: { ticks: tick } }]);
});
