/**
 * Stage 2 is about pursuit, up the enemy's supply line: by its road or its river, and then its railway. Stalkers,
 * missiles and interceptors pursue the player in turn.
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
import { twoRanks } from "../encounters/scarabs.ts";
import { decoy, stalkers } from "../encounters/stalkers.ts";
import { firstFlock } from "../encounters/starlings.ts";
import type { KindName } from "../index.ts";
import { armouredTrain, gorgeRun, theBridge } from "../set-pieces/canyon.ts";
import { HOOK, SLALOM, SWOOP } from "./splines.ts";

/** Coming down the road, towards the player. */
const oncoming = { on: "road", speed: -10 } as const;

const dustTrail = setPiece<KindName>(
  "dust-trail",
  { goals: [{ feat: "secret", title: "Pharaoh's gold", destroy: ["cache"], points: 1500, cargo: "bomb" }] },
  [
    ahead(60, single({ enemy: "cache", x: 214 })),
    at(0, column({ ...oncoming, enemy: "truck", count: 6, spacing: 24 })),
    at(0, column({ enemy: "gyro", count: 7, lane: 6 })),
    at(3, column({ enemy: "gyro", count: 7, lane: 2 })),
    at(3.5, column({ ...oncoming, enemy: "tank", count: 2 })),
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
  at(4, single({ enemy: "courier", lane: 6 })),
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
  at(0, single({ enemy: "turret", on: "road", x: -30 }), single({ enemy: "turret", on: "road", x: 30 })),
  at(0, column({ enemy: "gyro", count: 7, lane: 2 })),
  at(1, column({ ...oncoming, enemy: "truck", count: 7, spacing: 24, cargo: "weapon" })),
  at(3, single({ enemy: "stalker", lane: 1 })),
  at(4, above(0.4, column({ ...oncoming, enemy: "tank", count: 2 }))),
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
  at(5.5, above(0.5, pincer({ enemy: "interceptor", count: 4, lane: 2, interval: 1.2 }))),
]);

const supplyRun = wave<KindName>("supply-run", [
  at(
    0,
    single({ enemy: "freighter", lane: 3 }),
    column({ ...oncoming, enemy: "truck", count: 8, spacing: 24 }),
  ),
  at(0.5, pincer({ enemy: "gyro", count: 10, lane: 1.5 })),
  at(2, single({ enemy: "patroller", lane: 5 })),
  at(3, single({ enemy: "launcher", lane: 1 })),
  at(5, column({ enemy: "scout", count: 6, lane: 7, via: HOOK, cargo: "weapon" })),
]);

const crossfire = wave<KindName>("crossfire", [
  at(0, line({ enemy: "turret", count: 2, spacing: 190 }), pincer({ enemy: "gyro", count: 12, lane: 3 })),
  at(3, pincer({ enemy: "scout", count: 6, lane: 1, via: SWOOP, cargo: "weapon" })),
  at(4.5, single({ enemy: "interceptor", lane: 3 })),
  at(5.5, above(0.4, single({ enemy: "interceptor", lane: 5 }))),
]);

const canyonGate = wave<KindName>("canyon-gate", [
  at(0, line({ enemy: "spire", count: 2, spacing: 190 }), pincer({ enemy: "gyro", count: 12, lane: 3 })),
  at(0.5, pincer({ enemy: "stalker", count: 2, lane: 2 })),
  at(1.5, column({ ...oncoming, enemy: "tank", count: 2 })),
  at(4, single({ enemy: "bomber", lane: 2, cargo: "weapon" })),
  at(5.5, line({ enemy: "gnat", count: 7, chaserShare: [0.3, 0.8] })),
]);

export const canyon = stage<KindName>({
  title: "Red Canyon",
  briefing: "Cut their road, river and railway. Their pilots aim for where you will be, so do not be there.",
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
      title: "Matador",
      goal: "Turn the tables on 6 stalkers.",
      feat: "turnabout",
      count: 6,
    },
  ],
  waves: [
    dustTrail,
    stalkers,
    firstFlock,
    fork({
      left: {
        title: "Gorge",
        hint: "Rocks, boats and ambushes",
        gives: "shield",
        waves: [needles, cutOff, gorgeRun, castAdrift, vulture, hoodoos, either([checkSix], [canyonGate])],
      },
      right: {
        title: "Road",
        hint: "Tanks, convoys and missiles",
        gives: "wingman",
        waves: [
          missileSite,
          tankColumn,
          theBridge,
          borderPatrol,
          vulture,
          tollGate,
          either([supplyRun], [crossfire]),
        ],
      },
    }),
    either([shellGame], [decoy], [twoRanks]),
    armouredTrain,
  ],
});
