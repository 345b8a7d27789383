import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { noteCrash, suspend } from "../../src/app/run-storage.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { checkpointOnly, withoutWorld } from "../../src/save/suspended.ts";
import { STAGES } from "../../src/sim/content/index.ts";
import { stageIn } from "../../src/sim/game-content.ts";
import { startGame } from "../app/tab.ts";
import { FIRE, play } from "../sim/play.ts";
import { createDevice, damagedText, flown, KEY, runOf } from "./device.ts";

const json = JSON.stringify;

test("killed at 50 random moments, a run continues with the same world each time", async () => {
  const device = createDevice();
  const world = createWorld({ seed: 3, level: "easy" });
  const pilot = createPilot("expert", 3);
  for (const ticks of fc.sample(fc.integer({ min: 1, max: 900 }), { seed: 1, numRuns: 50 })) {
    play(world, pilot, ticks);
    (await device.restart()).suspend(world);
    const resumed = (await device.restart()).resume();
    expect(json(resumed)).toBe(json(world));
    play(world, FIRE, 20);
    play(resumed, FIRE, 20);
    expect(json(resumed)).toBe(json(world));
  }
  expect(world.stage).toBeGreaterThan(1);
});

test("under changed rules it continues from the start of its wave, with its score and marks", async () => {
  const device = createDevice();
  const world = flown(3000);
  (await device.open()).suspend(world, { speed: 0.7, toBeat: 5000 });
  device.items.set(KEY, device.items.get(KEY).replace(/"version":"[^"]+"/, '"version":"older"'));
  const store = await device.restart();
  expect(store.resume()).toMatchObject({
    tick: 0,
    score: world.score,
    progress: { wave: world.progress.wave - 1 },
    player: { lives: world.player.lives, power: world.player.power },
  });
  expect(store.save.runs[0]).toMatchObject({ speed: 0.7, toBeat: 5000 });
});

test("any damage to the exact world leads to the checkpoint, and spoils nothing else", async () => {
  const device = createDevice();
  const world = flown(3000);
  (await device.restart()).suspend(world);
  const save = JSON.parse(device.items.get(KEY));
  const damaged = damagedText(save.runs[0].exact.world).map((text) => ({
    ...save.runs[0].exact,
    world: text,
  }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, fc.jsonValue()), async (exact) => {
      const store = await createDevice({
        [KEY]: json({ ...save, runs: [{ ...save.runs[0], exact }] }),
      }).open();
      expect(store.resume()).toMatchObject({ tick: 0, score: world.score });
      expect(store.takeWarnings()).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

async function crashAndContinue(device, world) {
  const store = await device.restart();
  const run = runOf(world);
  suspend(store, run);
  noteCrash(store, run);
  // The page is hidden as the player reloads it.
  suspend(store, run);
  return (await device.restart()).resume();
}

test("after a crash the wave starts again, and after a second it is skipped", async () => {
  const device = createDevice();
  const world = flown(3000);
  const { wave } = world.progress;
  const second = await crashAndContinue(device, world);
  expect(second).toMatchObject({ tick: 0, progress: { wave: wave - 1 } });
  play(second, FIRE, () => second.progress.wave === wave);
  expect(await crashAndContinue(device, second)).toMatchObject({ tick: 0, progress: { wave } });
});

test("a boss that crashes twice gives way to the next stage", async () => {
  const device = createDevice();
  const second = await crashAndContinue(device, flown(600, { boss: true }));
  expect(second.stage).toBe(1);
  expect(await crashAndContinue(device, second)).toMatchObject({ stage: 2, progress: { wave: 0 } });
});

test("the lab's scenes never replace a run", async () => {
  const store = await createDevice().open();
  store.suspend(flown(10));
  store.suspend(flown(1, { scene: { name: "lab", squadrons: [] } }));
  expect(store.resume()?.mode).toBe("campaign");
});

test("a continued world can be drawn before its first step", async () => {
  const device = createDevice();
  (await device.open()).suspend(flown(1));
  expect(stageIn((await device.restart()).resume()).title).toBe(STAGES[0].title);
});

test.each([
  ["adds up", (run) => run, [300, 500]],
  ["stays unknown if the save did not have it", (run) => ({ ...run, logged: undefined }), [null, null]],
])("the time flown before each return to a checkpoint %s", async (_, stored, expected) => {
  const device = createDevice();
  let game = await startGame(device);
  game.start({ mode: "campaign", level: "easy", seed: 1 });
  async function rewindAfter(ticks, change = (run) => run) {
    game.fly(ticks);
    game.leave();
    game.store.update((save) => ({ ...save, runs: save.runs.map(checkpointOnly).map(change) }));
    game = await startGame(device);
    game.restore(game.store.save.runs[0]);
    return game.run.earlierTicks;
  }
  expect([await rewindAfter(300, stored), await rewindAfter(200)]).toEqual(expected);
});

test("a lost run whose inputs no longer make its world leaves its score, and no replay", async () => {
  const device = createDevice();
  const game = await startGame(device);
  game.start({ mode: "campaign", level: "easy", seed: 1 });
  game.fly(({ score }) => score > 0);
  game.run.world.player.lives = 0;
  game.fly(1);
  game.store.update((save) => ({ ...save, runs: save.runs.map(withoutWorld) }));
  const next = await startGame(device);
  next.restore(next.store.save.runs[0]);
  next.giveUp();
  expect(next.store.save).toMatchObject({ scores: [{ points: game.run.world.score }], replays: [] });
});
