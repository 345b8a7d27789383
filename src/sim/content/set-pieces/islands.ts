/** The set pieces of stage 1. What stands on a landmark is placed to match its painter, in view/terrain/landscapes. */
import { above, ahead, at, column, line, type Place, pincer, setPiece, single, vee } from "../../ai/index.ts";
import { orElite } from "../encounters/elite.ts";
import type { KindName } from "../index.ts";
import { HOOK, SWOOP } from "../stages/splines.ts";

type Goal = NonNullable<Place<KindName>["goals"]>[number];

const SECRET: Goal = { feat: "secret", title: "Secret", destroy: ["cache"], points: 1500, cargo: "bomb" };

/** A tanker, the row of tanks on the quay beside it, and the gun on its pier. `side` is -1 for the left quay. */
const berth = (up: number, side: number) => [
  ...ahead<KindName>(up - 22, column({ enemy: "depot", count: 3, spacing: 22, x: 120 + side * 80 })),
  ...ahead<KindName>(up, single({ enemy: "tanker", x: 120 + side * 50 })),
  ...ahead<KindName>(up + 52, above(side > 0 ? 0.5 : 0, single({ enemy: "turret", x: 120 + side * 8 }))),
];

export const harbourRaid = setPiece<KindName>(
  "harbour-raid",
  {
    title: "Harbour raid",
    hint: "Burst the fuel. Sink three tankers",
    speed: 34,
    landmark: { name: "harbour", length: 560 },
    goals: [{ feat: "harbour", title: "Harbour ablaze", destroy: ["tanker"], points: 1000, cargo: "power" }],
  },
  [
    berth(170, -1),
    berth(290, 1),
    berth(410, -1),
    at(0, pincer({ enemy: "gull", count: 12, lane: 1, path: "sine" })),
    at(3, ...orElite("trickster", single({ enemy: "dodger", lane: 5 }))),
    at(4, column({ enemy: "gull", count: 7, lane: 7 })),
    at(7, pincer({ enemy: "gnat", count: 10, lane: 1, path: "arc" })),
    at(9, single({ enemy: "dodger", lane: 2 })),
    at(10.5, column({ enemy: "gull", count: 7, lane: 1 })),
    at(13.5, pincer({ enemy: "gull", count: 10, lane: 2, path: "sine" })),
  ],
);

export const lagoon = setPiece<KindName>(
  "gunboats",
  {
    title: "The lagoon",
    hint: "Pilot down. Hover over the raft",
    speed: 42,
    landmark: { name: "lagoon", length: 380 },
    rescue: { x: 86, up: 140, ground: "water" },
    goals: [SECRET],
  },
  [
    ahead(150, single({ enemy: "gunboat", x: 160 })),
    ahead(190, single({ enemy: "cache", x: 120 })),
    ahead(230, single({ enemy: "gunboat", x: 80 })),
    ahead(240, above(0.4, single({ enemy: "gunboat", x: 152 }))),
    at(0, pincer({ enemy: "gull", count: 12, lane: 1, path: "zigzag" })),
    at(3, single({ enemy: "dodger", lane: 6 })),
    at(4, column({ enemy: "gnat", count: 7, lane: 7, path: "sine" })),
    at(5, single({ enemy: "bomber", lane: 2 })),
    at(7, pincer({ enemy: "gull", count: 10, lane: 1, cargo: "wingman" })),
  ],
);

export const airstrip = setPiece<KindName>(
  "coastal-guns",
  {
    title: "The airstrip",
    hint: "Catch them on the ground",
    speed: 42,
    landmark: { name: "airstrip", length: 380 },
    rescue: { x: 58, up: 250, ground: "land" },
    // Translators: The enemy's planes never took off.
    goals: [{ feat: "airstrip", title: "Grounded", destroy: ["parked"], points: 600 }, SECRET],
  },
  [
    ahead(110, column({ enemy: "parked", count: 7, spacing: 26, x: 104 })),
    ahead(130, single({ enemy: "turret", x: 62 })),
    ahead(200, single({ enemy: "cache", x: 186 })),
    ahead(268, single({ enemy: "turret", x: 150 })),
    at(0, pincer({ enemy: "gull", count: 12, lane: 1, path: "zigzag" })),
    at(3, single({ enemy: "dodger", lane: 6 })),
    at(4, column({ enemy: "gnat", count: 7, lane: 7, path: "sine" })),
    at(5, vee({ enemy: "scout", count: 5, lane: 2 })),
    at(7, pincer({ enemy: "gull", count: 10, lane: 1, cargo: "wingman" })),
  ],
);

const steaming = { on: "river", speed: 56 } as const;

export const carrierGroup = setPiece<KindName>(
  "carrier-group",
  {
    title: "Carrier group",
    hint: "Run it down and sink it",
    speed: 84,
    landmark: { name: "open-sea", length: 1500 },
    goals: [{ feat: "flattop", title: "Carrier sunk", destroy: ["flattop"], points: 1500, cargo: "needed" }],
  },
  [
    ahead(
      110,
      single({ ...steaming, enemy: "gunboat", x: -46 }),
      single({ ...steaming, enemy: "gunboat", x: 46 }),
    ),
    ahead(220, single({ ...steaming, enemy: "flattop" })),
    ahead(
      640,
      single({ ...steaming, enemy: "gunboat", x: -52 }),
      above(0.45, single({ ...steaming, enemy: "gunboat", x: 52 })),
    ),
    at(0, pincer({ enemy: "gull", count: 14, lane: 1 })),
    at(3.5, pincer({ enemy: "gnat", count: 10, lane: 1, via: SWOOP })),
    at(6, single({ enemy: "dodger", lane: 2 })),
    at(7, pincer({ enemy: "gull", count: 12, lane: 1, path: "sine" })),
    at(10, column({ enemy: "scout", count: 5, lane: 7, via: HOOK })),
    at(12, ...orElite("trickster", single({ enemy: "dodger", lane: 6 }))),
    at(12.5, line({ enemy: "gull", count: 8 })),
    at(15, vee({ enemy: "gnat", count: 9, spacing: 26, chasers: [1, 3] })),
  ],
);
