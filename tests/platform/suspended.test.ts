import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { FIRE, play } from "../sim/play.ts";
import { createDevice, damagedText, flown, KEY } from "./device.ts";

const json = JSON.stringify;

test("killed at 50 random moments, a run continues with the same world each time", () => {
  const device = createDevice();
  const world = createWorld({ seed: 3, level: "easy" });
  const pilot = createPilot("expert", 3);
  for (const ticks of fc.sample(fc.integer({ min: 1, max: 900 }), { seed: 1, numRuns: 50 })) {
    play(world, pilot, ticks);
    device.open().suspend(world);
    const resumed = device.open().resume();
    expect(json(resumed)).toBe(json(world));
    play(world, FIRE, 20);
    play(resumed, FIRE, 20);
    expect(json(resumed)).toBe(json(world));
  }
  expect(world.stage).toBeGreaterThan(1);
});

test("under changed rules it continues from the start of its wave, with its score and marks", () => {
  const device = createDevice();
  const world = flown(3000);
  device.open("old").suspend(world, { speed: 0.7, toBeat: 5000 });
  const store = device.open("new");
  expect(store.resume()).toMatchObject({
    tick: 0,
    score: world.score,
    progress: { wave: world.progress.wave - 1 },
    player: { lives: world.player.lives, power: world.player.power },
  });
  expect(store.save.run).toMatchObject({ speed: 0.7, toBeat: 5000 });
});

test("any damage to the exact world leads to the checkpoint, and spoils nothing else", () => {
  const device = createDevice();
  const world = flown(3000);
  device.open().suspend(world);
  const save = JSON.parse(device.items.get(KEY));
  const damaged = damagedText(save.run.exact.world).map((text) => ({ ...save.run.exact, world: text }));
  fc.assert(
    fc.property(fc.oneof(damaged, fc.jsonValue()), (exact) => {
      const store = createDevice({ [KEY]: json({ ...save, run: { ...save.run, exact } }) }).open();
      expect(store.resume()).toMatchObject({ tick: 0, score: world.score });
      expect(store.takeNotices()).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

function crashAndContinue(device, world) {
  const store = device.open();
  store.suspend(world);
  store.crashed(world);
  // The page is hidden as the player reloads it.
  store.suspend(world);
  return device.open().resume();
}

test("after a crash the wave starts again, and after a second it is skipped", () => {
  const device = createDevice();
  const world = flown(3000);
  const { wave } = world.progress;
  const second = crashAndContinue(device, world);
  expect(second).toMatchObject({ tick: 0, progress: { wave: wave - 1 } });
  play(second, FIRE, () => second.progress.wave === wave);
  expect(crashAndContinue(device, second)).toMatchObject({ tick: 0, progress: { wave } });
});

test("a boss that crashes twice gives way to the next stage", () => {
  const device = createDevice();
  const second = crashAndContinue(device, flown(600, { boss: true }));
  expect(second.stage).toBe(1);
  expect(crashAndContinue(device, second)).toMatchObject({ stage: 2, progress: { wave: 0 } });
});

test("the lab's scenes never replace a run", () => {
  const store = createDevice().open();
  store.suspend(flown(10));
  store.suspend(flown(1, { scene: { name: "lab", squadrons: [] } }));
  expect(store.resume()?.mode).toBe("campaign");
});
