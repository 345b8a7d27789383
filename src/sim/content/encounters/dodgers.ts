/** The dodger alone, then in pairs that dodge different ways, then among rocks that it must be driven out from. */
import { above, at, line, pincer, single, vee, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";
import { orElite } from "./elite.ts";

export const firstDodger = wave<KindName>("first-dodger", [
  at(0, single({ enemy: "dodger", lane: 4 })),
  at(4, single({ enemy: "dodger", lane: 2 })),
  at(7, single({ enemy: "dodger", lane: 6 })),
  at(7.5, above(0.35, line({ enemy: "gnat", count: 4, spacing: 56, chasers: [1, 2] }))),
]);

export const goldPair = wave<KindName>("gold-pair", [
  at(0, single({ enemy: "dodger", lane: 2 })),
  at(1.5, single({ enemy: "dodger", lane: 6 })),
  at(3.5, vee({ enemy: "gnat", count: 5, chasers: [1, 4] })),
  at(5.5, single({ enemy: "dodger", lane: 4 })),
  at(7, vee({ enemy: "scout", count: 5, lane: 4, chasers: [0, 2] })),
]);

export const shellGame = wave<KindName>("shell-game", [
  at(0, line({ enemy: "spire", count: 2, spacing: 120 })),
  at(0, pincer({ enemy: "gyro", count: 10, lane: 3 })),
  at(3, single({ enemy: "dodger", lane: 2 })),
  at(4.5, single({ enemy: "dodger", lane: 6 })),
  at(7, ...orElite("prowler", single({ enemy: "stalker", lane: 4 }))),
]);
