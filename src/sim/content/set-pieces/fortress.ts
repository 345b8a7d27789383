/** The way into the fortress: its flight deck, its trench and its reactor. */
import {
  above,
  ahead,
  at,
  column,
  line,
  pincer,
  type Squadron,
  setPiece,
  single,
  vee,
  WIDTH,
} from "../../ai/index.ts";
import type { KindName } from "../index.ts";

/** Rows of jets stand on the two runways by turns. */
export const flightDeck = setPiece<KindName>(
  "scramble",
  {
    // Translators: An emergency take-off.
    title: "Scramble",
    hint: "Hit them on the deck",
    speed: 46,
    landmark: { name: "runways", length: 560 },
    goals: [{ feat: "grounded", title: "None got up", destroy: ["standby"], points: 3000, cargo: "bomb" }],
  },
  [
    ...[70, 160, 250, 340, 430].map((up, row) =>
      ahead<KindName>(up, line({ enemy: "standby", count: 3, x: row % 2 ? 175 : 65, spacing: 24 })),
    ),
    ahead(205, single({ enemy: "turret", x: 226 })),
    ahead(295, single({ enemy: "turret", x: 14 })),
    ahead(
      490,
      line({ enemy: "depot", count: 2, x: 120, spacing: 60 }),
      single({ enemy: "launcher", x: 120 }),
    ),
    at(0, column({ enemy: "shard", count: 7, lane: 4, cargo: "power" })),
    at(2, column({ enemy: "tank", count: 2, on: "rail", speed: 8 })),
    at(4, single({ enemy: "dodger", lane: 4 })),
    at(7, above(0.4, pincer({ enemy: "interceptor", count: 2, lane: 1 }))),
    at(9.5, pincer({ enemy: "shard", count: 10, lane: 2 })),
  ],
);

/** A fuse of tanks leads across each runway to its guns, so one shot at the near end clears the row. */
export const fuelDump = setPiece<KindName>(
  "fuel-dump",
  {
    title: "Fuel dump",
    hint: "Light the tanks to reach the guns",
    speed: 52,
    landmark: { name: "runways", length: 560 },
    goals: [{ feat: "dump", title: "Deck ablaze", destroy: ["depot"], points: 800 }],
  },
  [
    ...[70, 190, 310, 430].map((up, row) => {
      const side = row % 2 ? 1 : -1;
      return [
        ...ahead<KindName>(up, line({ enemy: "depot", count: 3, x: 120 + 46 * side, spacing: 24 })),
        ...ahead<KindName>(up, single({ enemy: "turret", x: 120 + 98 * side })),
        ...ahead<KindName>(up + 28, single({ enemy: row % 2 ? "launcher" : "turret", x: 120 + 58 * side })),
      ];
    }),
    at(0, pincer({ enemy: "shard", count: 10, lane: 1 })),
    at(3, line({ enemy: "jet", count: 4, spacing: 56 })),
    at(
      5,
      single({ enemy: "dodger", lane: 4 }),
      above(0.25, pincer({ enemy: "interceptor", count: 2, lane: 1 })),
    ),
    at(7, column({ enemy: "shard", count: 7, lane: 4, cargo: "weapon" })),
    at(9, vee({ enemy: "jet", count: 5, spacing: 44 })),
  ],
);

/** The guns stand on the trench's two ledges by turns, and a wheel of shards fills the way across. */
export const gauntlet = setPiece<KindName>(
  "the-gauntlet",
  {
    // Translators: As in running the gauntlet, between two walls of guns.
    title: "The gauntlet",
    hint: "Silence both walls",
    speed: 80,
    landmark: { name: "trench", length: 860 },
    goals: [{ feat: "gauntlet", title: "Walls silenced", destroy: ["turret"], points: 3000, cargo: "bomb" }],
  },
  [
    ...[120, 270, 420, 570, 720].map((up, row) =>
      ahead<KindName>(up, column({ enemy: "turret", count: 2, x: row % 2 ? 215 : 25, spacing: 30 })),
    ),
    at(0, column({ enemy: "shard", count: 7, lane: 4, cargo: "power" })),
    at(2.5, single({ enemy: "dodger", lane: 4 })),
    at(4.5, column({ enemy: "shard", count: 8, lane: 4, tune: { rim: 60, spin: 90, depth: 120 } })),
    at(7, above(0.4, pincer({ enemy: "interceptor", count: 2, lane: 2 }))),
    at(9, line({ enemy: "jet", count: 4, spacing: 56 })),
  ],
);

/** A gate's leaves are rows of blocks that overlap. Shut, the nearest is this far from the gap's middle. All are px. */
const JAMB = 44;
const BLOCK_SPACING = 30;
const TRAVEL = 30;

/** A gate across the whole screen. Its winch stands short of it, off the line through the gap. */
function gate(up: number, gap: number): Squadron<KindName>[] {
  const leaves = [-1, 1].map((side) => {
    const room = (side < 0 ? gap : WIDTH - gap) - JAMB;
    const count = Math.floor(room / BLOCK_SPACING + 0.5) + 1;
    const x = gap + side * (JAMB + ((count - 1) * BLOCK_SPACING) / 2);
    return line<KindName>({
      enemy: "gate",
      count,
      x,
      spacing: BLOCK_SPACING,
      tune: { travel: -side * TRAVEL },
    });
  });
  const winch = single<KindName>({ enemy: "winch", x: gap + (gap < WIDTH / 2 ? 50 : -50) });
  return [...ahead<KindName>(up, ...leaves), ...ahead<KindName>(up - 30, winch)];
}

export const trenchRun = setPiece<KindName>(
  "trench-run",
  {
    title: "Trench run",
    hint: "Thread the gates",
    speed: 100,
    landmark: { name: "trench", length: 1500 },
    goals: [{ feat: "winches", title: "Gates jammed", destroy: ["winch"], points: 2000, cargo: "shield" }],
  },
  [
    ...[120, 75, 160, 85, 155].map((gap, index) => gate(240 + 270 * index, gap)),
    ...[370, 640, 910, 1180].map((up) =>
      ahead<KindName>(up, line({ enemy: "turret", count: 2, x: 120, spacing: 190 })),
    ),
    at(0, pincer({ enemy: "shard", count: 10, lane: 1 })),
    at(1.5, single({ enemy: "dodger", lane: 4 })),
    at(3.5, line({ enemy: "jet", count: 3, spacing: 70 })),
    at(5, column({ enemy: "shard", count: 7, lane: 6 })),
    at(7, single({ enemy: "dodger", lane: 3 })),
    at(8.5, line({ enemy: "jet", count: 4, spacing: 56 })),
    at(10, pincer({ enemy: "shard", count: 10, lane: 1, cargo: "weapon" })),
  ],
);

/** The landscape paints the pit round a core that is 130 px in. */
export const reactor = setPiece<KindName>(
  "reactor-core",
  {
    title: "The reactor",
    hint: "Pumps first, then the core",
    speed: 20,
    landmark: { name: "reactor", length: 370 },
    goals: [{ feat: "meltdown", title: "Meltdown", destroy: ["reactor"], points: 4000, cargo: "needed" }],
  },
  [
    ahead(40, line({ enemy: "turret", count: 2, x: 120, spacing: 200 })),
    ahead(80, line({ enemy: "pump", count: 2, x: 120, spacing: 100 })),
    ahead(130, single({ enemy: "reactor", x: 120 }), line({ enemy: "pump", count: 2, x: 120, spacing: 150 })),
    ahead(200, line({ enemy: "depot", count: 4, x: 120, spacing: 44 })),
    ahead(235, line({ enemy: "turret", count: 2, x: 120, spacing: 130 })),
    at(0, pincer({ enemy: "shard", count: 10, lane: 1 }), single({ enemy: "dodger", lane: 4 })),
    at(4.5, column({ enemy: "shard", count: 7, lane: 4, tune: { rim: 70, spin: 80, depth: 110 } })),
    at(8, pincer({ enemy: "jet", count: 4, lane: 2 })),
    at(10, single({ enemy: "medic", lane: 7 })),
    at(12, pincer({ enemy: "shard", count: 8, lane: 1 })),
  ],
);
