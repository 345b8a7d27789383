/** The stalker alone, then two, of which only one can be watched, then beside a dodger that draws the eye. */
import { above, at, column, line, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";
import { orElite } from "./elite.ts";

export const stalkers = wave<KindName>("stalkers", [
  at(0, single({ enemy: "stalker", lane: 3 }), single({ enemy: "turret", lane: 7 })),
  at(4.5, single({ enemy: "stalker", lane: 6 })),
  at(7, single({ enemy: "stalker", lane: 1 })),
  at(7.5, above(0.4, line({ enemy: "gnat", count: 5, spacing: 44, chasers: [1, 3] }))),
]);

export const decoy = wave<KindName>("decoy", [
  at(0, single({ enemy: "stalker", lane: 1 })),
  at(1, single({ enemy: "dodger", lane: 5 })),
  at(4, ...orElite("prowler", single({ enemy: "stalker", lane: 7 }))),
  at(5, single({ enemy: "dodger", lane: 3 })),
  at(7, column({ enemy: "scout", count: 4, lane: 4, path: "sine" })),
]);
