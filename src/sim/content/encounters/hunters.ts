/** The hunter and its cloud alone, then among balloons to hide behind, then with a medic to undo a half-done ambush. */
import { above, at, column, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";
import { orElite } from "./elite.ts";

export const firstHunter = wave<KindName>("first-hunter", [
  at(0, single({ enemy: "hunter", lane: 3 }), single({ enemy: "turret", lane: 7 })),
  at(6.5, ...orElite("bloodhound", single({ enemy: "hunter", lane: 6 }))),
  at(8, above(0.4, column({ enemy: "gnat", count: 5, lane: 1, path: "sine" }))),
]);

export const hideAndSeek = wave<KindName>("hide-and-seek", [
  at(0, single({ enemy: "balloon", lane: 3 }), single({ enemy: "turret", lane: 7 })),
  at(1.5, single({ enemy: "balloon", lane: 6 })),
  at(2.5, ...orElite("bloodhound", single({ enemy: "hunter", lane: 5 }))),
  at(4, single({ enemy: "turret", lane: 1 })),
  at(5.5, single({ enemy: "stalker", lane: 1 })),
  at(7.5, above(0.5, single({ enemy: "hunter", lane: 2 }))),
]);

export const wolfPack = wave<KindName>("wolf-pack", [
  at(0, single({ enemy: "hunter", lane: 2 }), single({ enemy: "turret", lane: 7 })),
  at(1.5, single({ enemy: "medic", lane: 7 })),
  at(4, single({ enemy: "hunter", lane: 6 })),
  at(7, above(0.55, single({ enemy: "interceptor", lane: 4 }))),
]);
