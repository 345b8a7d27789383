import { expect, test } from "vitest";
import { readSave } from "../../src/platform/read-save.ts";
import { EMPTY_SAVE } from "../../src/platform/save.ts";
import { DEFAULT_SETTINGS } from "../../src/platform/settings.ts";
import { checkWave } from "../../src/sim/waves/schema.ts";
import { createDevice, KEY, VERSION_1 } from "./device.ts";

const fixture = JSON.parse(VERSION_1);
const readWith = (changes) => readSave(JSON.stringify({ ...fixture, ...changes }));

test("a version 1 save opens whole", () => {
  const { save, problem } = readSave(VERSION_1);
  expect(problem).toBeUndefined();
  expect(save).toMatchObject({ ...fixture, version: EMPTY_SAVE.version });
});

test("a version 1 run continues from its checkpoint", () => {
  expect(
    createDevice({ [KEY]: VERSION_1 })
      .open()
      .resume(),
  ).toMatchObject({
    level: "hard",
    seed: 4242,
    stage: 3,
    score: 187650,
    progress: { wave: 4 },
    player: { plane: "needle", lives: 2, bombs: 1, weapon: "homing", power: 3, wingmen: [{}] },
  });
});

test("a wave that today's game cannot fly is kept through a rewrite, and says what is wrong when used", () => {
  const device = createDevice({ [KEY]: VERSION_1 });
  device.open().clearRun();
  const [sound, retired] = device.open().save.waves;
  expect(retired).toEqual(fixture.waves[1]);
  expect(() => checkWave(sound)).not.toThrow();
  expect(() => checkWave(retired)).toThrow("gyrocopter");
});

test("a run whose plane, weapon, stage and wave no longer exist still continues", () => {
  const checkpoint = { ...fixture.run.checkpoint, plane: "dodo", weapon: "laser", stage: 40, wave: 90 };
  const device = createDevice({ [KEY]: JSON.stringify({ ...fixture, run: { ...fixture.run, checkpoint } }) });
  expect(device.open().resume()).toMatchObject({
    stage: 5,
    score: 187650,
    player: { plane: "kestrel", weapon: "spread" },
  });
});

test("a missing setting takes its default, and one a hair past its end is brought back", () => {
  const { save, problem } = readWith({ settings: { sensitivity: 2.0000000000000004 } });
  expect(problem).toBeUndefined();
  expect(save.settings).toEqual({ ...DEFAULT_SETTINGS, sensitivity: 2 });
});

test("damage is named, and the other parts survive it", () => {
  const { save, problem } = readWith({ medals: [{ stage: "one" }] });
  expect(problem).toBe("is damaged: medals.0.stage is missing or wrong");
  expect(save).toMatchObject({ medals: [], scores: fixture.scores, waves: fixture.waves });
});

test("a wave nested too deeply to write back is damage", () => {
  const deep = VERSION_1.replace('"behind": true', `"behind": ${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  expect(readSave(deep).problem).toContain("waves.1.squadrons.0.behind");
});
