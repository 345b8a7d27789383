import { expect, test } from "vitest";
import { close, retire, sign, suspend } from "../../src/app/logbook.ts";
import { createRun } from "../../src/app/run.ts";
import { challengeSortie, optionsFor, retrySortie } from "../../src/app/sortie.ts";
import { DEFAULT_SETTINGS } from "../../src/platform/settings.ts";
import { createStore } from "../../src/platform/store.ts";
import { createWorld } from "../../src/sim/index.ts";

function emptyStore() {
  const items = new Map();
  const drawer = { length: 0, getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  return createStore(() => drawer, "rules");
}

const worldOf = (sortie) => createWorld(optionsFor(sortie, DEFAULT_SETTINGS));

const runOf = (sortie, marks = { speed: 1, toBeat: null }) =>
  createRun(Object.assign(worldOf(sortie), { score: 1200 }), marks, false);

test("a suspended run keeps its slowest speed and its score to beat", () => {
  const store = emptyStore();
  suspend(store, runOf({ mode: "endless" }, { speed: 0.6, toBeat: 900 }));
  expect(store.save.run).toMatchObject({ speed: 0.6, toBeat: 900 });
});

test("practice neither replaces the suspended run nor enters a score", () => {
  const store = emptyStore();
  const campaign = runOf({ mode: "campaign" });
  const practice = runOf({ mode: "practice" });
  suspend(store, campaign);
  suspend(store, practice);
  expect(close(store, practice, true)).toBeUndefined();
  expect(store.resume()).toEqual(campaign.world);
  expect(store.save.scores).toEqual([]);
});

test("a finished run is on the board before it is signed, and once after", () => {
  const store = emptyStore();
  const run = runOf({ mode: "campaign" });
  suspend(store, run);
  const entry = close(store, run, true);
  expect(store.save).toMatchObject({ run: null, scores: [{ points: 1200, initials: "AAA" }] });
  sign(store, entry, "JO");
  expect(store.save).toMatchObject({
    scores: [{ points: 1200, initials: "JO" }],
    settings: { initials: "JO" },
  });
});

test("a run that is replaced leaves its score, marked with its speed", () => {
  const store = emptyStore();
  suspend(store, runOf({ mode: "endless" }, { speed: 0.6, toBeat: null }));
  retire(store);
  retire(store);
  expect(store.save).toMatchObject({ run: null, scores: [{ mode: "endless", points: 1200, speed: 0.6 }] });
});

test("Retry repeats a challenge's battle and a practised boss, but deals a new campaign", () => {
  const challenge = challengeSortie({ mode: "endless", level: "hard", seed: 7, score: 500 });
  expect(retrySortie(worldOf(challenge), 500)).toEqual(challenge);
  const boss = { mode: "practice", level: "easy", stage: 2, boss: true };
  expect(retrySortie(worldOf(boss), null)).toEqual(boss);
  expect(retrySortie(worldOf({ mode: "campaign", stage: 3 }), null)).toEqual({
    mode: "campaign",
    level: "normal",
  });
});
