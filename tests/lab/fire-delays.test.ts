import { expect, test } from "vitest";
import {
  createDelaySampler,
  createDelayTimer,
  gunsOf,
  isOfLaterPhase,
  mainGunOf,
} from "../../src/lab/analysis/fire-delays.ts";
import { sceneOf, worldOf } from "../../src/lab/sandbox/scene.ts";
import { STILL } from "../../src/pilots/pilot.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { sum } from "../../src/sim/math/lists.ts";
import { step } from "../../src/sim/step.ts";
import { fly } from "../../src/testing/index.ts";

const lone = (enemy, tune) => ({ name: enemy, squadrons: [{ at: 0, enemy, tune }] });

test.each([1, 3])("the timer gives the delays that the test kit records, with %i beats a volley", (beats) => {
  const wave = lone("sniper", { beats, meanDelay: 1 });
  const world = worldOf(sceneOf(wave), true);
  const timer = createDelayTimer(gunsOf(KINDS.sniper)[0]);
  const delays = [];
  while (world.status === "playing") {
    step(world, STILL);
    delays.push(...timer(world));
  }
  expect(delays.length).toBeGreaterThan(4);
  expect(delays).toEqual(
    fly(wave, { ghost: true })
      .enemy()
      .delays.map((delay) => expect.closeTo(delay)),
  );
});

test("sampled delays have the mean and deviation that were set", () => {
  const scene = sceneOf(lone("sniper", { meanDelay: 1.2, deviation: 0.2 }));
  const delays = [];
  const sampler = createDelaySampler(
    gunsOf(KINDS.sniper)[0],
    (seed) => worldOf({ ...scene, seed }, true),
    delays,
  );
  while (sampler());
  const mean = sum(delays) / delays.length;
  expect(delays).toHaveLength(500);
  expect(mean).toBeCloseTo(1.2, 1);
  expect(Math.sqrt(sum(delays.map((delay) => (delay - mean) ** 2)) / 500)).toBeCloseTo(0.2, 1);
});

test("a boss's gun is that of its present attack", () => {
  const scene = sceneOf(lone("pelican"));
  const world = worldOf(scene, true);
  const boss = () => world.enemies.find(({ kind }) => kind === "pelican");
  while (!boss()) step(world, STILL);
  const first = mainGunOf(boss(), KINDS.pelican);
  while (boss().phase === 1) {
    boss().hp -= 1;
    step(world, STILL);
  }
  const second = mainGunOf(boss(), KINDS.pelican);
  expect([first, second].map((gun) => isOfLaterPhase(gun, KINDS.pelican))).toEqual([false, true]);
});
