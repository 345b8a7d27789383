/** The arctic's landmarks, and what happens at each. */
import { above, ahead, at, column, line, pincer, setPiece, single, vee } from "../../ai/index.ts";
import { orElite } from "../encounters/elite.ts";
import type { KindName } from "../index.ts";

export const convoy = setPiece<KindName>(
  "icebreaker-convoy",
  {
    title: "Ice convoy",
    hint: "Sink every ship",
    speed: 52,
    landmark: { name: "lead", length: 740 },
    goals: [
      {
        feat: "convoy",
        title: "Convoy sunk",
        destroy: ["icebreaker", "barge"],
        points: 2000,
        cargo: "power",
      },
    ],
  },
  [
    ahead(
      10,
      single({ enemy: "icebreaker", on: "river", speed: 22, tows: ["barge", "barge", "barge", "barge"] }),
    ),
    ahead(250, line({ enemy: "turret", count: 2, x: 120, spacing: 190 })),
    ahead(520, above(0.4, line({ enemy: "launcher", count: 2, x: 120, spacing: 190 }))),
    at(0, line({ enemy: "skua", count: 6, spacing: 40 })),
    at(3, vee({ enemy: "skua", count: 3, lane: 1 })),
    at(5.5, vee({ enemy: "skua", count: 3, lane: 7 })),
    at(7, single({ enemy: "medic", lane: 4 })),
    at(8.5, pincer({ enemy: "gnat", count: 8, fromSide: 70, path: "arc" })),
    at(11.5, vee({ enemy: "skua", count: 7, spacing: 34 })),
  ],
);

/** Where each submarine lies: px into the ice, and x. */
const BERTHS = [
  [100, 120],
  [175, 60],
  [250, 150],
  [325, 196],
  [400, 96],
] as const;

export const submarines = setPiece<KindName>(
  "thin-ice",
  {
    title: "Thin ice",
    hint: "Watch the shadows",
    speed: 42,
    landmark: { name: "icecap", length: 520 },
    // Translators: A wolf pack of submarines.
    goals: [{ feat: "submarines", title: "Pack sunk", destroy: ["submarine"], points: 1500, cargo: "power" }],
  },
  [
    ...BERTHS.map(([up, x]) => ahead<KindName>(up, single({ enemy: "submarine", x }))),
    at(0, vee({ enemy: "skua", count: 7, spacing: 34 })),
    at(3, pincer({ enemy: "gnat", count: 8, fromSide: 70, path: "arc" })),
    at(6, line({ enemy: "skua", count: 4, spacing: 64 })),
    at(7, single({ enemy: "medic", lane: 1 })),
    at(9.5, vee({ enemy: "skua", count: 6, spacing: 40 })),
  ],
);

/** Bergs break from each wall of the fjord by turns, and a raft drifts between them. */
export const glacier = setPiece<KindName>(
  "calving-glacier",
  {
    title: "Calving glacier",
    hint: "The icebergs are solid",
    speed: 62,
    landmark: { name: "glacier", length: 720 },
    rescue: { x: 120, up: 560, ground: "water" },
  },
  [
    ...[110, 190, 260, 330, 390, 450].map((up, index) =>
      ahead<KindName>(up, single({ enemy: "berg", x: index % 2 ? 200 : 40 })),
    ),
    ahead(200, single({ enemy: "turret", x: 16 })),
    ahead(390, single({ enemy: "turret", x: 224 })),
    ahead(600, line({ enemy: "gunboat", count: 2, x: 120, spacing: 70 })),
    at(0, line({ enemy: "skua", count: 6, spacing: 40 })),
    at(2.5, vee({ enemy: "skua", count: 5, spacing: 48 }), single({ enemy: "stalker", lane: 6 })),
    at(3.5, single({ enemy: "medic", lane: 1 })),
    at(5, column({ enemy: "gnat", count: 7, lane: 4, path: "sine" })),
    at(7.5, vee({ enemy: "skua", count: 5, spacing: 48 }), single({ enemy: "dodger", lane: 2 })),
    at(10, line({ enemy: "skua", count: 6, spacing: 40 })),
  ],
);

/** The secret is behind the huts on the east shelf. */
export const station = setPiece<KindName>(
  "ice-station",
  {
    title: "Ice station",
    hint: "Crack every dome",
    speed: 34,
    landmark: { name: "station", length: 330 },
    goals: [
      { feat: "radomes", title: "Station silenced", destroy: ["radome"], points: 1000, cargo: "weapon" },
      { feat: "secret", title: "Secret", destroy: ["cache"], points: 1500, cargo: "bomb" },
    ],
  },
  [
    ahead(85, single({ enemy: "radome", x: 68 }), single({ enemy: "launcher", x: 176 })),
    ahead(110, single({ enemy: "cache", x: 222 })),
    ahead(150, single({ enemy: "turret", x: 66 }), single({ enemy: "radome", x: 174 })),
    ahead(178, line({ enemy: "depot", count: 2, x: 120, spacing: 108 })),
    ahead(208, single({ enemy: "radome", x: 68 }), single({ enemy: "turret", x: 174 })),
    at(0, line({ enemy: "skua", count: 6, spacing: 40 })),
    at(2, single({ enemy: "dodger", lane: 3 })),
    at(3, vee({ enemy: "skua", count: 6, spacing: 40 })),
    at(6, line({ enemy: "skua", count: 5, spacing: 50 })),
    at(8, pincer({ enemy: "gnat", count: 8, fromSide: 90, path: "arc" })),
  ],
);

export const anchorage = setPiece<KindName>(
  "battle-line",
  { speed: 44, landmark: { name: "anchorage", length: 400 } },
  [
    ahead(70, single({ enemy: "destroyer", x: 150, cargo: "needed" })),
    ahead(130, line({ enemy: "gunboat", count: 2, x: 120, spacing: 90 })),
    ahead(230, above(0.5, single({ enemy: "destroyer", x: 90 }))),
    at(0, vee({ enemy: "skua", count: 7, spacing: 34 }), single({ enemy: "dodger", lane: 2 })),
    at(1, ...orElite("surgeon", single({ enemy: "medic", lane: 7 }))),
    at(3.5, line({ enemy: "skua", count: 4, spacing: 64 })),
    at(4.5, single({ enemy: "bomber", lane: 3 })),
    at(7, line({ enemy: "skua", count: 7, spacing: 34 })),
  ],
);
