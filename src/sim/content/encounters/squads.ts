/** A squad alone, then screening a bomber, then two with a medic. */
import { above, at, column, pincer, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";
import { orElite } from "./elite.ts";

export const firstSquad = wave<KindName>("first-squad", [
  at(0, single({ enemy: "leader", lane: 4 })),
  at(8, above(0.5, pincer({ enemy: "gnat", count: 4, lane: 1, path: "sine" }))),
]);

export const guardOfHonour = wave<KindName>("guard-of-honour", [
  at(0, single({ enemy: "bomber", lane: 5 })),
  at(1, ...orElite("marshal", single({ enemy: "leader", lane: 2 }))),
  at(4, above(0.5, single({ enemy: "medic", lane: 7 }))),
  at(8, column({ enemy: "gnat", count: 4, lane: 7, path: "zigzag", cargo: "piercing" })),
]);

export const throneGuard = wave<KindName>("throne-guard", [
  at(0, ...orElite("marshal", single({ enemy: "leader", lane: 3, cargo: "needed" }))),
  at(2, single({ enemy: "medic", lane: 7 })),
  at(4.5, single({ enemy: "sniper", lane: 6 })),
  at(8, above(0.4, single({ enemy: "leader", lane: 6 }))),
]);
