/** One raider that is plainly mended, then a ward of them. A medic comes late and wide, so a raider is hurt first. */
import { above, at, column, line, single, wave } from "../../ai/index.ts";
import type { KindName } from "../index.ts";
import { orElite } from "./elite.ts";

export const fairWeather = wave<KindName>("fair-weather", [
  at(0, single({ enemy: "raider", lane: 3 }), single({ enemy: "turret", lane: 1 })),
  at(1, single({ enemy: "medic", lane: 7 })),
  at(7, above(0.35, column({ enemy: "gnat", count: 5, lane: 4, path: "sine" }))),
]);

export const fieldHospital = wave<KindName>("field-hospital", [
  at(0, single({ enemy: "raider", lane: 5 })),
  at(1, single({ enemy: "raider", lane: 3 })),
  at(1.2, ...orElite("surgeon", single({ enemy: "medic", lane: 1 }))),
  at(5, above(0.4, single({ enemy: "raider", lane: 2 }))),
  at(6, above(0.4, single({ enemy: "medic", lane: 7 }))),
  at(7.5, line({ enemy: "gnat", count: 5, spacing: 44, chasers: [1, 4] })),
]);
