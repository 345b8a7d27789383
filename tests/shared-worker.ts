/**
 * Runs round each test file. Files share a worker, so that the simulation is imported and warmed up only once.
 * All else is put back after each, so they pass in any order: modules, globals, spies, clocks, timers and databases.
 */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterAll, vi } from "vitest";

globalThis.indexedDB = new IDBFactory();

const { setTimeout } = globalThis;
const timers = [];
globalThis.setTimeout = (...args) => {
  timers.push(setTimeout(...args));
  return timers.at(-1);
};

/** Vitest's own begin with an underscore. */
const globalNames = () => Object.keys(globalThis).filter((name) => !name.startsWith("_"));
const namesBefore = globalNames();

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.resetModules();
  globalThis.setTimeout = setTimeout;
  for (const timer of timers) clearTimeout(timer);
  for (const name of globalNames()) if (!namesBefore.includes(name)) delete globalThis[name];
});
