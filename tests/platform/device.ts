/** A stand-in for a browser's storage, and things to keep in it. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createWorld } from "softkey-squadron";
import { createPilot } from "../../src/pilots/index.ts";
import { scoreOf } from "../../src/platform/records.ts";
import { createStore } from "../../src/platform/store.ts";
import { play } from "../sim/play.ts";

export const KEY = "softkey-squadron";
export const VERSION_1 = readFileSync(new URL("../fixtures/save-1.json", import.meta.url), "utf8");

export function createDevice(stored = {}) {
  const items = new Map(Object.entries(stored));
  const device = {
    items,
    quota: Number.POSITIVE_INFINITY,
    used: () => [...items.values()].join("").length,
    /** Starts the game, as a new tab or after a kill. */
    open: (rules = "today") => createStore(() => storage, rules),
  };
  const storage = {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (device.used() - (items.get(key)?.length ?? 0) + text.length > device.quota) {
        throw new DOMException("Full", "QuotaExceededError");
      }
      items.set(key, text);
    },
  };
  return device;
}

export function flown(ticks, options = {}) {
  const world = createWorld({ seed: 7, level: "normal", ...options });
  play(world, createPilot("regular", 1), ticks);
  return world;
}

export const score = (points, options = {}) =>
  scoreOf(
    { ...createWorld({ seed: 1, level: "normal", ...options }), score: points },
    { initials: "ABC", speed: 1, at: points },
  );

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
