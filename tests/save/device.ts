/** A stand-in for a browser's storage, and things to keep in it. */
import { inEnglish } from "../../src/sim/message.ts";
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { createRun, restoreRun } from "../../src/app/run.ts";
import { suspend } from "../../src/app/run-storage.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { createArchive } from "../../src/save/archive.ts";
import { clashesBetween } from "../../src/save/merge.ts";
import { createStore } from "../../src/save/store.ts";
import { readExport } from "../../src/save/transfer.ts";
import { play } from "../sim/play.ts";

export const KEY = "softkey-squadron";
export const VERSION_1 = readFileSync(new URL("../fixtures/save-1.json", import.meta.url), "utf8");

export const VERSION_2 = readFileSync(new URL("../fixtures/save-2.json", import.meta.url), "utf8");

const full = () => new DOMException("Full", "QuotaExceededError");
let devices = 0;

export function createDevice(stored = {}) {
  const items = new Map(Object.entries(stored));
  const database = `device ${++devices}`;
  const real = createArchive(database);
  const tabs = [];
  const device = {
    items,
    database,
    /** The characters that `localStorage` has room for, and whether the archive has room at all. */
    quota: Number.POSITIVE_INFINITY,
    isArchiveFull: false,
    isArchiveLost: false,
    used: () => [...items.values()].join("").length,
    /** Waits until every tab's writes have ended, and each has seen those of the others. */
    async settle() {
      for (const tab of [...tabs, ...tabs]) await tab.refreshArchive();
    },
    /** Starts the game in a new tab. */
    async open() {
      await device.settle();
      const tab = await openTab({ getStorage: () => storage, archive });
      tabs.push(tab);
      return tab;
    },
    /** Closes the tabs, and starts the game again. */
    async restart() {
      await device.settle();
      tabs.length = 0;
      return device.open();
    },
  };
  const archive = {
    read: () =>
      device.isArchiveLost ? Promise.reject(new DOMException("Lost", "UnknownError")) : real.read(),
    write: (changes) => (device.isArchiveFull ? Promise.reject(full()) : real.write(changes)),
  };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (device.used() - (items.get(key)?.length ?? 0) + text.length > device.quota) throw full();
      items.set(key, text);
    },
  };
  return device;
}

/** A store, with the warnings that it has given and short ways to keep and continue a world. */
export async function openTab(storages) {
  const warnings = [];
  const store = await createStore({
    ...storages,
    onArchived() {},
    onWarning: (text) => warnings.push(inEnglish(text)),
  });
  return Object.assign(store, {
    takeWarnings: () => warnings.splice(0),
    suspend: (world, metadata) => suspend(store, runOf(world, metadata)),
    resume() {
      store.refresh();
      return store.save.runs[0] && restoreRun(store.save.runs[0]).world;
    },
    async importFrom(source, takeRuns) {
      const imported = await readExport(source);
      const taken = takeRuns ? clashesBetween(store.save, imported).map(({ theirs }) => theirs) : [];
      return store.importSave(imported, taken);
    },
  });
}

export const runOf = (world, metadata) =>
  createRun(world, { startedAt: 1, speed: 1, toBeat: null, ...metadata });

export function flown(ticks, options = {}) {
  const world = createWorld({ seed: 7, level: "normal", ...options });
  play(world, createPilot("regular", 1), ticks);
  return world;
}

/** The text cut short, or with a stretch of it lost or replaced. */
export const damagedText = (text) =>
  fc
    .tuple(
      fc.nat(text.length - 1),
      fc.oneof(fc.nat(5), fc.constant(text.length)),
      fc.string({ maxLength: 3 }),
    )
    .map(([at, lost, gained]) => text.slice(0, at) + gained + text.slice(at + lost))
    .filter((damaged) => damaged !== text);

const pathsIn = (value) =>
  Object.entries(value).flatMap(([key, child]) => [
    [key],
    ...(child && typeof child === "object" ? pathsIn(child).map((path) => [key, ...path]) : []),
  ]);

/** JSON that still parses, but with one value anywhere in it lost or replaced. */
export const damagedJson = (text) =>
  fc
    .tuple(
      fc.constantFrom(...pathsIn(JSON.parse(text))),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(undefined, -1, 0, 0.5, 99, 1e15, 1e300)),
    )
    .map(([path, value]) => {
      const data = JSON.parse(text);
      path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value;
      return JSON.stringify(data);
    });
