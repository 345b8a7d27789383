/**
 * Stage 2 is about pursuit, up the enemy's supply line: by its road or its river, and then its railway. Until the
 * mid-boss, its few new kinds are worked in with those of stage 1. Missiles, interceptors and the rest come after.
 */
import {
  above,
  ahead,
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
import { shellGame } from "../encounters/dodgers.ts";
import { firstRank, twoRanks } from "../encounters/scarabs.ts";
import { decoy, stalkers } from "../encounters/stalkers.ts";
import { firstFlock } from "../encounters/starlings.ts";
import type { KindName } from "../index.ts";
import { armouredTrain, gorgeRun, theBridge } from "../set-pieces/canyon.ts";
import { HOOK, SLALOM, SWOOP } from "./splines.ts";

/** Coming down the road, towards the player. */
const oncoming = { on: "road", speed: -10 } as const;

const roadblock = [-30, 30].map((x) => single<KindName>({ enemy: "turret", on: "road", x }));

const dustTrail = setPiece<KindName>(
  "dust-trail",
  { goals: [{ feat: "secret", title: "Secret", destroy: ["cache"], points: 1500, cargo: "bomb" }] },
  [
    ahead(60, single({ enemy: "cache", x: 214 })),
    at(0, column({ enemy: "gyro", count: 7, lane: 6 })),
    at(2, column({ enemy: "gyro", count: 7, lane: 2 })),
    at(3.5, ...roadblock),
    at(4, vee({ enemy: "gyro", count: 5, spacing: 40 })),
    at(6, vee({ enemy: "gnat", count: 7, chasers: [1, 3], cargo: "power" })),
  ],
);

const needles = wave<KindName>("needles", [
  at(0, single({ enemy: "spire", lane: 1 }), pincer({ enemy: "gyro", count: 12, lane: 3 })),
  at(2, single({ enemy: "spire", lane: 7 })),
  at(2.5, single({ enemy: "stalker", lane: 4 })),
  at(4, single({ enemy: "spire", lane: 2 })),
  at(5, column({ enemy: "scout", count: 6, lane: 7, path: "arc", cargo: "weapon" })),
]);

const missileSite = wave<KindName>("missile-site", [
  at(0, single({ enemy: "launcher", lane: 1 }), pincer({ enemy: "gyro", count: 12, lane: 2 })),
  at(1, column({ ...oncoming, enemy: "truck", count: 5, spacing: 24 })),
  at(2.5, single({ enemy: "launcher", lane: 7 })),
  at(3, single({ enemy: "dodger", lane: 4 })),
  at(5.5, vee({ enemy: "scout", count: 5, cargo: "weapon" })),
]);

// Interceptors take the place of simpler pursuers as the threat rises.
const cutOff = wave<KindName>("cut-off", [
  at(0, single({ enemy: "interceptor", lane: 2 }), column({ enemy: "gyro", count: 7, lane: 6 })),
  at(2.5, single({ enemy: "interceptor", lane: 6 }), column({ enemy: "gyro", count: 7, lane: 2 })),
  at(4.5, below(0.4, single({ enemy: "stalker", lane: 4 }))),
  at(4.5, above(0.4, pincer({ enemy: "interceptor", count: 2, lane: 1 }))),
  at(5.5, column({ enemy: "scout", count: 6, lane: 1, via: SLALOM })),
]);

const tankColumn = wave<KindName>("tank-column", [
  at(0, column({ ...oncoming, enemy: "tank", count: 3 }), pincer({ enemy: "gyro", count: 12, lane: 1.5 })),
  at(2, column({ ...oncoming, enemy: "truck", count: 6, spacing: 24 })),
  at(3, single({ enemy: "stalker", lane: 2 })),
  at(4, column({ enemy: "gyro", count: 5, lane: 6, cargo: "needed" })),
  at(5.5, line({ enemy: "gnat", count: 7, chaserShare: [0.2, 0.7] })),
]);

const borderPatrol = wave<KindName>("border-patrol", [
  at(0, single({ enemy: "patroller", lane: 2 }), column({ enemy: "gyro", count: 7, lane: 6 })),
  at(1, column({ ...oncoming, enemy: "truck", count: 6, spacing: 24 }), single({ enemy: "turret", lane: 7 })),
  at(2.5, single({ enemy: "patroller", lane: 6 }), column({ enemy: "gyro", count: 7, lane: 2 })),
  at(5, vee({ enemy: "scout", count: 5, lane: 4, chasers: [1, 2] })),
  at(5.5, above(0.5, single({ enemy: "interceptor", lane: 4 }))),
]);

/** Turrets flank the road, so raking the convoy means flying up between their bursts. */
const tollGate = wave<KindName>("toll-gate", [
  at(0, column({ ...oncoming, enemy: "truck", count: 7, spacing: 24, cargo: "weapon" })),
  at(1, ...roadblock),
  at(1.5, column({ enemy: "gyro", count: 7, lane: 2 })),
  at(3, single({ enemy: "stalker", lane: 1 })),
  at(4, above(0.4, single({ enemy: "turret", lane: 7 }))),
  at(5, pincer({ enemy: "scout", count: 6, lane: 1, via: SWOOP })),
]);

/** A raft drifts down among the boats that hunt it, so the rescue is made under their fire. */
const castAdrift = setPiece<KindName>("cast-adrift", { rescue: { x: 110, up: 60, ground: "water" } }, [
  at(0, column({ enemy: "gunboat", count: 2, on: "river", speed: -14, spacing: 40 })),
  at(0, pincer({ enemy: "gyro", count: 12, lane: 1.5 })),
  at(3, column({ enemy: "gunboat", count: 2, on: "river", speed: -14, spacing: 40, cargo: "weapon" })),
  at(3.5, single({ enemy: "stalker", lane: 6 })),
  at(5.5, column({ enemy: "scout", count: 6, lane: 7, via: HOOK })),
]);

/** Each gun stands straight behind a rock, which stops the player's shots until the plane is past it. */
const hoodoos = wave<KindName>("hoodoos", [
  at(0, single({ enemy: "spire", lane: 2 }), column({ enemy: "gyro", count: 7, lane: 5 })),
  at(0.5, single({ enemy: "bomber", lane: 4 })),
  at(2, single({ enemy: "spire", lane: 6 }), column({ enemy: "gyro", count: 7, lane: 3 })),
  at(3, single({ enemy: "turret", lane: 2 })),
  at(4.5, above(0.3, single({ enemy: "turret", lane: 6 }))),
  at(5, vee({ enemy: "scout", count: 5, cargo: "weapon" })),
]);

const vulture = wave<KindName>("vulture", [
  at(0, single({ enemy: "vulture", cargo: "needed" })),
  at(10, above(0.6, pincer({ enemy: "scout", count: 4, lane: 1, path: "arc" }))),
]);

const checkSix = wave<KindName>("check-six", [
  at(
    0,
    column({ enemy: "scout", count: 4, lane: 2, behind: true }),
    pincer({ enemy: "gyro", count: 12, lane: 2 }),
  ),
  at(2, single({ enemy: "bomber", lane: 4, cargo: "weapon" })),
  at(2.5, column({ enemy: "scout", count: 4, lane: 6, behind: true })),
  at(5.5, below(0.5, vee({ enemy: "gnat", count: 7, chasers: 2 }))),
  at(5.5, above(0.5, pincer({ enemy: "stalker", count: 2, lane: 2 }))),
]);

/** The last truck has the supplies, and its escort draws the player's fire off the road. */
const supplyRun = wave<KindName>("supply-run", [
  at(0, column({ ...oncoming, enemy: "truck", count: 8, spacing: 24, cargo: "needed" })),
  at(0.5, pincer({ enemy: "gyro", count: 10, lane: 1.5 })),
  at(2, pincer({ enemy: "dodger", count: 2, lane: 2 })),
  at(3, single({ enemy: "bomber", lane: 4 })),
  at(5, column({ enemy: "scout", count: 6, lane: 7, via: HOOK, cargo: "weapon" })),
]);

const crossfire = wave<KindName>("crossfire", [
  at(0, line({ enemy: "turret", count: 2, spacing: 190 }), pincer({ enemy: "gyro", count: 12, lane: 3 })),
  at(3, pincer({ enemy: "scout", count: 6, lane: 1, via: SWOOP, cargo: "weapon" })),
  at(3.5, line({ enemy: "turret", count: 2, spacing: 90 })),
  at(5, line({ enemy: "gnat", count: 7, chaserShare: [0.3, 0.8] })),
]);

const canyonGate = wave<KindName>("canyon-gate", [
  at(0, line({ enemy: "spire", count: 2, spacing: 190 }), pincer({ enemy: "gyro", count: 12, lane: 3 })),
  at(0.5, pincer({ enemy: "stalker", count: 2, lane: 2 })),
  at(1.5, ...roadblock),
  at(4, single({ enemy: "bomber", lane: 2, cargo: "weapon" })),
  at(5.5, line({ enemy: "gnat", count: 7, chaserShare: [0.3, 0.8] })),
]);

export const canyon = stage<KindName>({
  title: "Red Canyon",
  briefing: "Cut their road, river and railway. Stalkers creep up while you aim elsewhere.",
  landscape: "canyon",
  midboss: "vulture",
  boss: "mirage",
  medals: [
    {
      name: "wrecker",
      title: "Train wrecker",
      goal: "Destroy the train, and every car of it.",
      feat: "train",
      count: 1,
    },
    {
      name: "matador",
      // Translators: The bullfighter.
      title: "Matador",
      goal: "Turn the tables on 6 stalkers.",
      feat: "turnabout",
      count: 6,
    },
  ],
  waves: [
    dustTrail,
    stalkers,
    fork({
      left: {
        title: "Gorge",
        hint: "Rocks, boats and ambushes",
        gives: "shield",
        waves: [
          needles,
          hoodoos,
          gorgeRun,
          castAdrift,
          either([checkSix], [canyonGate], [shellGame]),
          vulture,
          cutOff,
        ],
      },
      right: {
        title: "Road",
        hint: "Convoys, guns and a bridge",
        gives: "wingman",
        waves: [
          tollGate,
          crossfire,
          theBridge,
          decoy,
          supplyRun,
          vulture,
          either([tankColumn], [missileSite], [borderPatrol]),
        ],
      },
    }),
    either([firstFlock, firstRank], [firstRank, twoRanks]),
    armouredTrain,
  ],
});
