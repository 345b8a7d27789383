import { expect, test } from "vitest";
import { createRun } from "../../src/app/run.ts";
import { optionsForChallenge, optionsForRetry, worldOptions } from "../../src/app/run-options.ts";
import { close, conflictingRun, sign, storageOf, suspend } from "../../src/app/run-storage.ts";
import { DEFAULT_SETTINGS } from "../../src/save/settings.ts";
import { createWorld } from "../../src/sim/index.ts";
import { createDevice } from "../save/device.ts";

const emptyStore = () => createDevice().open();

const worldOf = (options) => createWorld(worldOptions(options, DEFAULT_SETTINGS));

const runOf = (options, metadata) =>
  createRun(Object.assign(worldOf(options), { score: 1200 }), {
    startedAt: 1,
    speed: 1,
    toBeat: null,
    ...metadata,
  });

test("a suspended run keeps its slowest speed and its score to beat", async () => {
  const store = await emptyStore();
  suspend(store, runOf({ mode: "endless" }, { speed: 0.6, toBeat: 900 }));
  expect(store.save.runs[0]).toMatchObject({ speed: 0.6, toBeat: 900 });
});

test("practice neither replaces the suspended run nor enters a score", async () => {
  const store = await emptyStore();
  const campaign = runOf({ mode: "campaign" });
  const practice = runOf({ mode: "practice" });
  suspend(store, campaign);
  suspend(store, practice);
  expect(close(store, practice, true)).toBeUndefined();
  expect(store.resume()).toEqual(campaign.world);
  expect(store.save.scores).toEqual([]);
});

test("a finished run is on the board before it is signed, and once after", async () => {
  const store = await emptyStore();
  const run = runOf({ mode: "campaign" });
  suspend(store, run);
  const entry = close(store, run, true);
  expect(store.save).toMatchObject({ runs: [], scores: [{ points: 1200, initials: "AAA" }] });
  sign(store, entry, "JO");
  expect(store.save).toMatchObject({
    scores: [{ points: 1200, initials: "JO" }],
    settings: { initials: "JO" },
  });
});

test("a run that is replaced leaves its score, marked with its speed", async () => {
  const store = await emptyStore();
  suspend(store, runOf({ mode: "endless" }, { speed: 0.6, toBeat: null }));
  const next = runOf({ mode: "campaign" });
  suspend(store, next);
  suspend(store, next);
  expect(store.save).toMatchObject({
    runs: [{ checkpoint: { mode: "campaign" } }],
    scores: [{ mode: "endless", points: 1200, speed: 0.6 }],
  });
});

test("a run that another tab has replaced knows it, even by a second go at the same Daily", async () => {
  const device = createDevice();
  const [left, right] = [await device.open(), await device.open()];
  const [ours, theirs] = [1, 2].map((startedAt) => runOf({ mode: "daily", seed: 20270101 }, { startedAt }));
  suspend(left, ours);
  expect([conflictingRun(left, ours), storageOf(left, ours)]).toEqual([undefined, "stored"]);
  suspend(right, theirs);
  expect([conflictingRun(left, ours)?.startedAt, storageOf(left, ours)]).toEqual([2, "replaced"]);
});

test("one that another tab has ended is not said to have another in its place", async () => {
  const store = await emptyStore();
  const [ours, theirs] = [1, 2].map(() => runOf({ seed: 1 }));
  suspend(store, ours);
  close(store, theirs, true);
  expect(storageOf(store, ours)).toBe("ended");
});

test("a run that another tab has flown further knows it too", async () => {
  const store = await emptyStore();
  const [ours, further] = [1, 2].map((stage) => runOf({ seed: 1, stage }));
  suspend(store, further);
  expect(conflictingRun(store, ours)?.checkpoint.stage).toBe(2);
});

test("a run that storage would not take is not called stored", async () => {
  const store = await Object.assign(createDevice(), { quota: 0 }).open();
  const run = runOf({ mode: "campaign" });
  suspend(store, run);
  expect(storageOf(store, run)).toBe("unsaved");
});

test("Retry repeats a challenge's battle and a practised boss, but deals a new campaign", () => {
  const challenge = optionsForChallenge({ mode: "endless", level: "hard", seed: 7, score: 500 });
  const again = optionsForRetry(runOf(challenge, { toBeat: 500 }));
  expect({ threat: undefined, ...again }).toMatchObject(challenge);
  expect(worldOf(again)).toEqual(worldOf(challenge));
  for (const fight of [{}, { boss: "mirage" }, { boss: "vulture" }, { boss: "mirage", attack: 2 }]) {
    const practice = { mode: "practice", level: "easy", stage: 2, ...fight };
    expect(optionsForRetry(runOf(practice))).toEqual(practice);
  }
  expect(optionsForRetry(runOf({ mode: "campaign", stage: 3 }))).toEqual({
    mode: "campaign",
    level: "normal",
  });
});
