/** The set pieces of stage 2. What stands on a landmark is placed to match its painter, in view/terrain/landscapes. */
import { above, ahead, at, column, line, pincer, setPiece, single, vee } from "../../ai/index.ts";
import { orElite } from "../encounters/elite.ts";
import { span } from "../enemies/railway.ts";
import type { KindName } from "../index.ts";
import { SWOOP } from "../stages/splines.ts";

const BRIDGE_LENGTH = 400;
const BRIDGE = BRIDGE_LENGTH / 2;

export const theBridge = setPiece<KindName>(
  "the-bridge",
  {
    title: "The bridge",
    hint: "Drop it under the convoy",
    speed: 30,
    landmark: { name: "bridge", length: BRIDGE_LENGTH },
    rescue: { x: 214, up: 300, ground: "land" },
    goals: [{ feat: "bridge", title: "Bridge down", destroy: ["span"], points: 1000, cargo: "power" }],
  },
  [
    // What follows a way is placed by its near edge.
    ahead(
      BRIDGE - span.halfHeight,
      ...[-44, -22, 0, 22].map((x) => single<KindName>({ enemy: "span", on: "river", x })),
    ),
    ahead(BRIDGE, line({ enemy: "truck", count: 14, on: "crossing", x: 150, speed: 24, spacing: 26 })),
    ahead(BRIDGE - 40, single({ enemy: "turret", on: "road", x: 26 })),
    ahead(BRIDGE + 50, single({ enemy: "turret", on: "road", x: 26 })),
    at(0, pincer({ enemy: "gyro", count: 12, lane: 2 })),
    at(2, single({ enemy: "stalker", lane: 6 })),
    at(4, pincer({ enemy: "gnat", count: 10, lane: 1, via: SWOOP })),
    at(8, column({ enemy: "gyro", count: 7, lane: 6 })),
    at(10, single({ enemy: "stalker", lane: 1 })),
    at(12, pincer({ enemy: "gyro", count: 8, lane: 2 })),
  ],
);

/** Rocks stand to the left and right of the river by turns, so that the chase is a slalom. */
const SLALOM_ROCKS = [-34, 30, -62, 84, -30, 28, 100, -44];

export const gorgeRun = setPiece<KindName>(
  "the-narrows",
  {
    title: "The narrows",
    hint: "Catch the boats. Mind the rocks",
    speed: 140,
    landmark: { name: "gorge", length: 1900 },
    goals: [{ feat: "runners", title: "Boats caught", destroy: ["gunboat"], points: 1000, cargo: "wingman" }],
  },
  [
    ...SLALOM_ROCKS.map((x, index) =>
      ahead<KindName>(420 + 170 * index, single({ enemy: "spire", on: "river", x })),
    ),
    ahead(200, column({ enemy: "gunboat", count: 2, on: "river", speed: 100, spacing: 50 })),
    ahead(900, column({ enemy: "gunboat", count: 2, on: "river", speed: 100, spacing: 50 })),
    at(0, pincer({ enemy: "gyro", count: 12, lane: 1.5 })),
    at(3, single({ enemy: "stalker", lane: 6 })),
    at(4, column({ enemy: "gnat", count: 7, lane: 7, path: "sine" })),
    at(6, column({ enemy: "gyro", count: 7, lane: 2 })),
    at(9, single({ enemy: "stalker", lane: 2 })),
    at(10, column({ enemy: "gyro", count: 7, lane: 6 })),
  ],
);

export const armouredTrain = setPiece<KindName>(
  "armoured-train",
  {
    title: "Armoured train",
    hint: "Work up to the engine",
    speed: 96,
    landmark: { name: "railway", length: 1750 },
    goals: [
      {
        feat: "train",
        title: "Train wrecked",
        destroy: ["locomotive", "guncar", "tankcar"],
        points: 1500,
        cargo: "needed",
      },
    ],
  },
  [
    ahead(
      100,
      single({
        enemy: "locomotive",
        on: "rail",
        speed: 62,
        tows: ["guncar", "guncar", "tankcar", "guncar", "guncar", "tankcar", "guncar", "guncar"],
      }),
    ),
    ahead(500, column({ enemy: "truck", count: 8, on: "road", speed: 55 })),
    at(0, pincer({ enemy: "gyro", count: 12, lane: 2 })),
    at(4, ...orElite("prowler", single({ enemy: "stalker", lane: 2 }))),
    at(5, column({ enemy: "gyro", count: 7, lane: 2 })),
    at(8, vee({ enemy: "gnat", count: 7, lane: 3, chasers: [1, 3] })),
    at(10, above(0.5, single({ enemy: "interceptor", lane: 1 }))),
    at(11, column({ enemy: "gyro", count: 7, lane: 3 })),
    at(12, single({ enemy: "dodger", lane: 3 })),
    at(14.5, pincer({ enemy: "gnat", count: 10, lane: 1, path: "arc" })),
  ],
);
