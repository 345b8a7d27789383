/** Stage 5 is an assault, which gathers pace: over the deck or down the trench, through the reactor, and a dash to the throne. */
import {
  above,
  at,
  below,
  column,
  either,
  fork,
  line,
  pincer,
  setPiece,
  single,
  stage,
  vee,
  wave,
} from "../../ai/index.ts";
import { phalanx } from "../encounters/bulwarks.ts";
import { shellWall } from "../encounters/scarabs.ts";
import { firstSquad, guardOfHonour, throneGuard } from "../encounters/squads.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { flightDeck, fuelDump, gauntlet, reactor, trenchRun } from "../set-pieces/fortress.ts";
import { SLALOM } from "./splines.ts";

const outerHull = setPiece<KindName>("outer-hull", { speed: 70 }, [
  at(0, line({ enemy: "turret", count: 2, spacing: 120 }), column({ enemy: "shard", count: 7, lane: 4 })),
  at(2, pincer({ enemy: "shard", count: 10, lane: 1 })),
  at(3, above(0.3, line({ enemy: "turret", count: 2, spacing: 60 }))),
  at(2.5, single({ enemy: "dodger", lane: 4, cargo: "weapon" })),
  at(5, pincer({ enemy: "jet", count: 4, lane: 2 })),
]);

const deckGuns = wave<KindName>("deck-guns", [
  at(0, single({ enemy: "launcher", lane: 2 }), column({ enemy: "tank", count: 3, on: "rail", speed: 8 })),
  at(0, column({ enemy: "shard", count: 7, lane: 6 })),
  at(2.5, above(0.45, single({ enemy: "launcher", lane: 6 })), column({ enemy: "shard", count: 7, lane: 2 })),
  at(3, single({ enemy: "dodger", lane: 3 })),
  at(4, single({ enemy: "sniper", lane: 4 })),
  at(6, single({ enemy: "courier", lane: 6 }), line({ enemy: "jet", count: 4, spacing: 56 })),
]);

const tetherField = wave<KindName>("tether-field", [
  at(
    0,
    line({ enemy: "balloon", count: 2, lane: 3, spacing: 100 }),
    column({ enemy: "shard", count: 7, lane: 7 }),
  ),
  at(1, single({ enemy: "minelayer", lane: 6 })),
  at(2.5, single({ enemy: "hunter", lane: 2 })),
  at(4, pincer({ enemy: "shard", count: 10, lane: 1 })),
  at(6, above(0.4, pincer({ enemy: "stalker", count: 2, lane: 1 }))),
]);

const acesHigh = wave<KindName>("aces-high", [
  at(0, line({ enemy: "dodger", count: 3, spacing: 70 }), pincer({ enemy: "shard", count: 8, lane: 1 })),
  at(3, pincer({ enemy: "scout", count: 8, lane: 1, via: SLALOM })),
  at(5.5, above(0.5, pincer({ enemy: "sniper", count: 2, lane: 1 })), vee({ enemy: "jet", count: 5 })),
]);

/** A prisoner has got out onto the hull. The secret is on a ledge across from him. */
const lastSupplies = setPiece<KindName>(
  "last-supplies",
  {
    rescue: { x: 70, up: 70, ground: "land" },
    goals: [{ feat: "secret", title: "Secret", destroy: ["cache"], points: 1500, cargo: "bomb" }],
  },
  [
    at(0, single({ enemy: "raider", lane: 4 })),
    at(1, single({ enemy: "medic", lane: 7 }), single({ enemy: "cache", x: 220 })),
    at(2, single({ enemy: "freighter", lane: 4 }), pincer({ enemy: "shard", count: 10, lane: 1 })),
    at(3, line({ enemy: "turret", count: 2, spacing: 150 })),
    at(4, column({ enemy: "shard", count: 7, lane: 4, cargo: "power" })),
    at(6.5, line({ enemy: "jet", count: 5, spacing: 48 })),
  ],
);

const launchBays = wave<KindName>("launch-bays", [
  at(0, single({ enemy: "carrier", lane: 2 }), column({ enemy: "shard", count: 7, lane: 6 })),
  at(2.5, above(0.4, single({ enemy: "carrier", lane: 6 }))),
  at(2.5, below(0.4, single({ enemy: "patroller", lane: 6 }))),
  at(3.5, line({ enemy: "jet", count: 5, spacing: 48 })),
  at(6, vee({ enemy: "scout", count: 5, behind: true, cargo: "wingman" })),
]);

const innerRing = wave<KindName>("inner-ring", [
  at(0, single({ enemy: "hunter", lane: 2 }), single({ enemy: "patroller", lane: 6 })),
  at(0, column({ enemy: "shard", count: 10, tune: { rim: 80, spin: 90, depth: 120 } })),
  at(3, single({ enemy: "launcher", lane: 4 })),
  at(4.5, above(0.5, single({ enemy: "hunter", lane: 6 })), pincer({ enemy: "shard", count: 8, lane: 1 })),
  at(6.5, pincer({ enemy: "interceptor", count: 2, lane: 2 })),
]);

const redStorm = setPiece<KindName>(
  "red-storm",
  { title: "Last dash", hint: "On to the throne", speed: 150 },
  [
    at(0, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.4, 1] })),
    at(0.5, pincer({ enemy: "shard", count: 10, lane: 1 })),
    at(1, pincer({ enemy: "stalker", count: 2, lane: 2 })),
    at(2, vee({ enemy: "jet", count: 7, spacing: 32 })),
    at(3.5, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.4, 1] })),
    at(4, pincer({ enemy: "bomber", count: 2, lane: 2 })),
    at(5.5, line({ enemy: "jet", count: 6, spacing: 40 })),
    at(6.5, above(0.6, vee({ enemy: "gnat", count: 5, behind: true }))),
  ],
);

const warden = wave<KindName>("warden", [at(0, single({ enemy: "warden", cargo: "needed" }))]);

export const fortress = stage<KindName>({
  title: "Sky Fortress",
  briefing: "The Overlord has studied every move you made. Break your habits.",
  landscape: "fortress",
  midboss: "warden",
  boss: "overlord",
  medals: [
    { name: "meltdown", title: "Meltdown", goal: "Destroy the reactor.", feat: "meltdown", count: 1 },
    // Translators: One who goes for the leaders.
    { name: "headhunter", title: "Headhunter", goal: "Behead 2 squads.", feat: "beheaded", count: 2 },
  ],
  waves: [
    outerHull,
    firstSquad,
    fork({
      left: {
        // Translators: Of the flying fortress.
        title: "Deck",
        hint: "Jets and missiles in the open",
        gives: "bomb",
        waves: [
          flightDeck,
          either([deckGuns], [acesHigh]),
          warden,
          either([launchBays], [guardOfHonour]),
          fuelDump,
        ],
      },
      right: {
        title: "Trench",
        hint: "Gates and turrets at speed",
        gives: "shield",
        waves: [
          gauntlet,
          either([shellWall], [tetherField]),
          warden,
          either([phalanx], [innerRing]),
          trenchRun,
        ],
      },
    }),
    lastSupplies,
    duelWave(3),
    reactor,
    redStorm,
    throneGuard,
  ],
});
