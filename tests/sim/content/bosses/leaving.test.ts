import { expect, test } from "vitest";
import { bossesNamed, startFight } from "../../../../scripts/bosses/fights.ts";
import { STILL } from "../../../../src/pilots/pilot.ts";
import { step, ticks } from "../../../../src/sim/internal.ts";

const ATTACKS = bossesNamed([]).flatMap(({ name, attacks }) => attacks.map((_, index) => [name, index + 1]));

test.each(ATTACKS)("%s leaves the field when its time is up in attack %i", (boss, attack) => {
  const world = startFight({ boss, attack, seed: 1, level: "normal" });
  world.debug.immortal = true;
  for (let tick = 0; tick < ticks(3); tick++) step(world, STILL);
  const self = world.enemies.find(({ id }) => id === world.bossId);
  self.dismissed = true;
  for (let tick = 0; tick < ticks(20) && world.enemies.includes(self); tick++) step(world, STILL);
  expect(world.enemies.includes(self)).toBe(false);
});
