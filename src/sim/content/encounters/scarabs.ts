/** Ranks of scarabs: one alone, two that dive in pairs, and one that screens a gunship. */
import { above, at, column, line, pincer, type Squadron, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";

/** In from the side, down through the middle of the screen, and round in a loop. */
const LOOP: Squadron["via"] = [
  [70, 20],
  [115, 80],
  [100, 150],
  [50, 150],
  [45, 100],
];

/** In low from the side, and up across the screen. */
const CLIMB: Squadron["via"] = [
  [90, 10],
  [170, -10],
  [190, -60],
];

const looping = { enemy: "scarab", fromSide: 60, via: LOOP, interval: 0.25 } as const;
const climbing = { enemy: "scarab", fromSide: 175, via: CLIMB, interval: 0.2 } as const;

export const firstRank = wave<KindName>("first-rank", [
  at(0, pincer({ ...looping, count: 6, slots: 120, hold: 1, dives: 1.2 })),
  at(0, line({ enemy: "turret", count: 2, spacing: 180 })),
  at(8, above(0.45, pincer({ enemy: "gnat", count: 4, fromSide: 60, path: "arc" }))),
]);

export const twoRanks = wave<KindName>("two-ranks", [
  at(0, pincer({ ...looping, count: 6, slots: 136, hold: 1, dives: 1.3 })),
  at(2.5, column({ ...climbing, count: 5, lane: 1, slots: 104, hold: 0.6, dives: 1.3 })),
  at(1, line({ enemy: "turret", count: 2, spacing: 180 })),
  at(8, single({ enemy: "courier", lane: 6 })),
]);

export const shellWall = wave<KindName>("shell-wall", [
  at(0, pincer({ ...looping, count: 8, spacing: 26, slots: 150, hold: 1, dives: 0.9 })),
  at(0, line({ enemy: "turret", count: 2, spacing: 190 })),
  at(2.5, pincer({ enemy: "sniper", count: 2, lane: 3, tune: { depth: 100 } })),
  at(7, above(0.5, column({ ...climbing, count: 4, lane: 7, slots: 124, hold: 0.5, dives: 0.9 }))),
]);
