/** The city's landmarks, and what happens at each. */
import { above, ahead, at, column, line, pincer, setPiece, single, vee } from "../../ai/index.ts";
import type { KindName } from "../index.ts";

/** The secret is on the island in the lake. */
export const gardens = setPiece<KindName>(
  "barrage",
  {
    landmark: { name: "gardens", length: 320 },
    goals: [{ feat: "secret", title: "Secret", destroy: ["cache"], points: 1500, cargo: "bomb" }],
  },
  [
    ahead(160, single({ enemy: "cache", x: 190 })),
    at(0, line({ enemy: "balloon", count: 2, spacing: 130 })),
    at(0, pincer({ enemy: "firefly", count: 10, lane: 1 })),
    at(2, single({ enemy: "stalker", lane: 2 })),
    at(3, column({ enemy: "firefly", count: 7, lane: 7, fromSide: 70 })),
    at(4.5, single({ enemy: "stalker", lane: 6 })),
    at(5.5, column({ enemy: "firefly", count: 7, lane: 1, fromSide: 70, cargo: "weapon" })),
    at(7.5, line({ enemy: "firefly", count: 6, spacing: 40, chasers: [1, 4] })),
  ],
);

/** The traffic drives a little slower than the ground passes, so it is overtaken lane by lane. */
const traffic = (enemy: KindName, lane: -1 | 0 | 1, count = 1) =>
  column<KindName>({ enemy, count, on: "road", x: 25 * lane, speed: 95, spacing: 34 });

export const highway = setPiece<KindName>(
  "highway-chase",
  {
    title: "Highway chase",
    hint: "Stop the orange staff car",
    speed: 140,
    landmark: { name: "highway", length: 2250 },
    goals: [
      { feat: "general", title: "General caught", destroy: ["limousine"], points: 2000, cargo: "power" },
    ],
  },
  [
    at(0, pincer({ enemy: "firefly", count: 8, lane: 1 })),
    at(1.5, traffic("outrider", -1, 2), traffic("outrider", 1, 2)),
    at(2, traffic("bowser", 0)),
    at(2.5, single({ enemy: "dodger", lane: 6 })),
    at(3.8, traffic("outrider", 0, 3), traffic("bowser", 1)),
    at(4.6, traffic("outrider", -1, 3)),
    at(5.5, single({ enemy: "stalker", lane: 1 })),
    at(6, traffic("bowser", -1), traffic("outrider", 1, 3)),
    at(7, traffic("outrider", -1, 2), pincer({ enemy: "firefly", count: 6, fromSide: 90 })),
    at(7.5, single({ enemy: "limousine", on: "road", speed: 112 })),
    at(10, above(0.45, single({ enemy: "interceptor", lane: 7 }))),
    at(10.5, pincer({ enemy: "firefly", count: 6, lane: 1, chasers: [1, 3] })),
    at(11.5, single({ enemy: "dodger", lane: 2 })),
    at(13, pincer({ enemy: "firefly", count: 8, fromSide: 60 })),
  ],
);

/** Rows of skyscrapers, each with a billboard in its widest gap. The gaps swing from side to side. */
const TOWER_ROWS = [
  { towers: [20, 220], gap: 120 },
  { towers: [100, 160], gap: 46 },
  { towers: [36, 78], gap: 146 },
  { towers: [130, 204], gap: 70 },
  { towers: [20, 100], gap: 165 },
  { towers: [60, 180, 222], gap: 120 },
];
const ROW_SPACING = 165;

export const towerDive = setPiece<KindName>(
  "tower-dive",
  {
    title: "Tower dive",
    hint: "The white towers are solid",
    speed: 85,
    landmark: { name: "towers", length: 1180 },
    goals: [
      { feat: "billboards", title: "Lights out", destroy: ["billboard"], points: 1500, cargo: "shield" },
    ],
  },
  [
    ...TOWER_ROWS.map(({ towers, gap }, row) =>
      ahead<KindName>(
        190 + row * ROW_SPACING,
        ...towers.map((x) => single<KindName>({ enemy: "skyscraper", x })),
        single({ enemy: "billboard", x: gap }),
      ),
    ),
    at(0, vee({ enemy: "firefly", count: 7 }), single({ enemy: "dodger", lane: 4 })),
    at(2, pincer({ enemy: "firefly", count: 8, fromSide: 60 })),
    at(4, single({ enemy: "hunter", lane: 6 })),
    at(5, column({ enemy: "firefly", count: 7, lane: 1 })),
    at(7.5, column({ enemy: "firefly", count: 5, lane: 7 })),
    at(9.5, single({ enemy: "dodger", lane: 3 })),
    at(10, pincer({ enemy: "firefly", count: 8, fromSide: 60, chasers: [0, 3] })),
    at(12.5, line({ enemy: "firefly", count: 5, spacing: 48 })),
  ],
);

/** The river runs across the middle, from 120 px in to 210. */
export const waterfront = setPiece<KindName>(
  "flak-alley",
  {
    title: "Flak alley",
    hint: "Keep out of the light",
    speed: 30,
    landmark: { name: "waterfront", length: 330 },
    // Translators: The searchlights are out.
    goals: [{ feat: "searchlights", title: "Blinded", destroy: ["spotter"], points: 1200 }],
  },
  [
    ahead(84, single({ enemy: "spotter", x: 40 }), single({ enemy: "spotter", x: 200 })),
    ahead(92, line({ enemy: "depot", count: 3, x: 120, spacing: 26 })),
    ahead(146, line({ enemy: "gunboat", count: 3, on: "crossing", x: 70, speed: 16, spacing: 40 })),
    ahead(186, line({ enemy: "gunboat", count: 2, on: "crossing", x: 180, speed: -16, spacing: 40 })),
    ahead(240, single({ enemy: "spotter", x: 120 }), line({ enemy: "depot", count: 2, x: 120, spacing: 56 })),
    ahead(244, above(0.4, line({ enemy: "turret", count: 2, x: 120, spacing: 120 }))),
    at(0, pincer({ enemy: "firefly", count: 10, lane: 1 })),
    at(2, single({ enemy: "stalker", lane: 4 })),
    at(3, vee({ enemy: "firefly", count: 5 })),
    at(6, pincer({ enemy: "firefly", count: 6, fromSide: 80 }), single({ enemy: "dodger", lane: 3 })),
    at(9, single({ enemy: "bomber", lane: 4 }), pincer({ enemy: "firefly", count: 6, lane: 1 })),
  ],
);

/** An airman has come down on the centre spot. */
export const stadium = setPiece<KindName>(
  "air-drop",
  {
    title: "The stadium",
    hint: "Pilot down on the centre spot",
    speed: 34,
    landmark: { name: "stadium", length: 300 },
    rescue: { x: 120, up: 150, ground: "land" },
  },
  [
    at(0, single({ enemy: "freighter", lane: 5 }), pincer({ enemy: "firefly", count: 8, lane: 1 })),
    at(1, single({ enemy: "sniper", lane: 1 }), single({ enemy: "dodger", lane: 3 })),
    at(3, line({ enemy: "firefly", count: 6, spacing: 40, chaserShare: [0.2, 0.6] })),
    at(4.5, above(0.4, single({ enemy: "sniper", lane: 7 }))),
    at(5.5, pincer({ enemy: "firefly", count: 8, fromSide: 60 }), single({ enemy: "stalker", lane: 6 })),
    at(8, column({ enemy: "firefly", count: 5, lane: 7 })),
  ],
);
