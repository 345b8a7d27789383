import { expect, test } from "vitest";
import { readSave } from "../../src/save/read-save.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { inEnglish } from "../../src/sim/message.ts";
import { checkWave } from "../../src/sim/waves/schema.ts";
import { createDevice, KEY, VERSION_1, VERSION_2 } from "./device.ts";

const fixture = JSON.parse(VERSION_1);
const readWith = (changes) => readSave(JSON.stringify({ ...fixture, ...changes }));

test("a version 1 save opens whole", () => {
  const { save, problem } = readSave(VERSION_1);
  expect(problem).toBeUndefined();
  // The guns had four levels then, and have ten now.
  const { run, ...rest } = fixture;
  const runs = [{ ...run, exact: null, checkpoint: { ...run.checkpoint, power: 5 } }];
  expect(save).toMatchObject({ ...rest, runs, version: EMPTY_SAVE.version });
  expect(save.calendar).toEqual({ "2026-12-25": 0 });
});

test("a version 2 save opens whole", () => {
  const { run, replays, ...rest } = JSON.parse(VERSION_2);
  const { save, problem } = readSave(VERSION_2);
  const renamed = ({ fixed, notes }) => ({ fixed, waveThreats: notes });
  expect(problem).toBeUndefined();
  expect(save).toMatchObject({
    ...rest,
    version: EMPTY_SAVE.version,
    runs: [
      { ...run, exact: null, checkpoint: { ...run.checkpoint, lineup: renamed(run.checkpoint.lineup) } },
    ],
    replays: replays.map(({ terms, ...replay }) => ({
      ...replay,
      rules: 0,
      terms: { ...terms, lineup: renamed(terms.lineup) },
    })),
  });
});

test("a version 2 run continues with its threat, damage and tallies", async () => {
  expect((await createDevice({ [KEY]: VERSION_2 }).open()).resume()).toMatchObject({
    threat: 0.71,
    player: { hp: 1, hits: 6, shield: true },
    tally: { kills: 47, deaths: 1 },
    cleared: [{ medals: ["survivor"] }, { medals: [] }],
  });
});

test("a version 1 run continues from its checkpoint", async () => {
  expect((await createDevice({ [KEY]: VERSION_1 }).open()).resume()).toMatchObject({
    tally: { partial: true },
    level: "hard",
    seed: 4242,
    stage: 3,
    score: 187650,
    progress: { wave: 4 },
    player: { plane: "needle", lives: 2, bombs: 1, weapon: "homing", power: 5, wingmen: [{}] },
  });
});

test("a wave that today's game cannot fly is kept through a rewrite, and says what is wrong when used", async () => {
  const device = createDevice({ [KEY]: VERSION_1 });
  await device.open();
  const [sound, retired] = (await device.restart()).save.waves;
  expect(retired).toEqual(fixture.waves[1]);
  expect(() => checkWave(sound)).not.toThrow();
  expect(() => checkWave(retired)).toThrow("gyrocopter");
});

test("a run whose plane, weapon, stage and wave no longer exist still continues", async () => {
  const checkpoint = { ...fixture.run.checkpoint, plane: "dodo", weapon: "laser", stage: 40, wave: 90 };
  const device = createDevice({ [KEY]: JSON.stringify({ ...fixture, run: { ...fixture.run, checkpoint } }) });
  expect((await device.open()).resume()).toMatchObject({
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
  expect(inEnglish(problem)).toBe("The save is damaged: medals.0.stage is missing or wrong.");
  expect(save).toMatchObject({ medals: [], scores: fixture.scores, waves: fixture.waves });
});

test("a wave nested too deeply to write back is damage", () => {
  const deep = VERSION_1.replace('"behind": true', `"behind": ${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  expect(inEnglish(readSave(deep).problem)).toContain("waves.1.squadrons.0.behind");
});

test("one bad setting takes its default, and the others stand", () => {
  const { save, problem } = readWith({ settings: { ...fixture.settings, music: "loud" } });
  expect(inEnglish(problem)).toContain("settings.music");
  expect(save.settings).toEqual({ ...DEFAULT_SETTINGS, ...fixture.settings, music: DEFAULT_SETTINGS.music });
});

const withCheckpoint = (changes) => ({
  run: { ...fixture.run, checkpoint: { ...fixture.run.checkpoint, ...changes } },
});
const withScore = (changes) => ({ scores: [{ ...fixture.scores[0], ...changes }] });

test.each([
  ["runs.0.checkpoint.seed", "a Daily whose seed is no date", withCheckpoint({ mode: "daily", seed: 4242 })],
  ["runs.0.checkpoint.lives", "half a life", withCheckpoint({ lives: 2.5 })],
  ["runs.0.checkpoint.stage", "the millionth stage", withCheckpoint({ mode: "endless", stage: 1e6 })],
  ["scores.0.initials", "a hundred initials", withScore({ initials: "W".repeat(100) })],
  ["scores.0.points", "a score wider than its table", withScore({ points: 9e15 })],
  ["scores.0.date", "a Daily score with no date", withScore({ mode: "daily" })],
  ["settings.initials", "long initials for the next score", { settings: { initials: "WWWW" } }],
])("%s is named for %s", (field, _, changes) => {
  expect(inEnglish(readWith(changes).problem)).toBe(`The save is damaged: ${field} is missing or wrong.`);
});

test.each([
  ["career.rank", '"rank": 4', '"rank": "4"', ({ career }) => Object.assign(career, { rank: 0 })],
  [
    "career.honours.2",
    '"trial magnet", "campaign"',
    '"trial magnet", 7',
    ({ career }) => career.honours.pop(),
  ],
  ["career.bests.chain", '"chain": 31', '"chain": null', ({ career }) => delete career.bests.chain],
  [
    "career.logs.1.totals.kills",
    '"kills": 58',
    '"kills": []',
    ({ career }) => delete career.logs[1].totals.kills,
  ],
  [
    "calendar.2026-12-24",
    '"2026-12-24": -5',
    '"2026-12-24": 99',
    ({ calendar }) => delete calendar["2026-12-24"],
  ],
])("damage at %s costs only that", (field, sound, damaged, lose) => {
  const { save } = readSave(VERSION_2);
  lose(save);
  expect(readSave(VERSION_2.replace(sound, damaged))).toEqual({
    save,
    problem: { text: "The save is damaged: {field} is missing or wrong.", values: { field } },
  });
});
