/**
 * Stage 1 teaches by play, on the way out from home. It has few kinds, and each comes alone before it is mixed with
 * the others. The harbour turns out to be nearly empty, so the stage ends in a chase after the fleet.
 */
import { above, at, column, either, fork, line, pincer, single, stage, vee, wave } from "../../ai/index.ts";
import { firstDodger, goldPair } from "../encounters/dodgers.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { airstrip, carrierGroup, harbourRaid, lagoon } from "../set-pieces/islands.ts";
import { HOOK, SWOOP } from "./splines.ts";

// The first two waves cannot shoot, so a new player can find the controls.
const firstContact = wave<KindName>("first-contact", [
  at(0, vee({ enemy: "gull", count: 7, lane: 4 })),
  at(1.5, column({ enemy: "gull", count: 7, lane: 1, path: "sine" })),
  at(3.5, column({ enemy: "gull", count: 7, lane: 7, path: "sine", cargo: "power" })),
]);

const redFlag = wave<KindName>("red-flag", [
  at(0, line({ enemy: "gnat", count: 5, spacing: 50, chasers: 1 })),
  at(1, pincer({ enemy: "gull", count: 10, lane: 1 })),
  at(3, line({ enemy: "gnat", count: 6, spacing: 40, chasers: [1, 2] })),
  at(5, vee({ enemy: "gnat", count: 7, chasers: [1, 3] })),
]);

const scouts = wave<KindName>("scouts", [
  at(0, vee({ enemy: "scout", count: 3, lane: 2 }), column({ enemy: "gull", count: 7, lane: 7 })),
  at(2.5, vee({ enemy: "scout", count: 3, lane: 6 }), column({ enemy: "gull", count: 7, lane: 1 })),
  at(5, column({ enemy: "scout", count: 5, lane: 2, path: "arc", cargo: "weapon" })),
  at(5.5, above(0.5, column({ enemy: "scout", count: 4, lane: 7, path: "arc" }))),
]);

const fishHook = wave<KindName>("fish-hook", [
  at(0, column({ enemy: "scout", count: 5, lane: 1, via: HOOK })),
  at(1, pincer({ enemy: "gull", count: 12, lane: 2 })),
  at(3.5, column({ enemy: "scout", count: 5, lane: 7, via: HOOK, cargo: "weapon" })),
  at(5.5, line({ enemy: "gnat", count: 6, spacing: 40, chasers: [1, 4] })),
]);

/** The boats come down one side and then the other, and their pairs of shots make lanes. */
const reefPatrol = wave<KindName>("reef-patrol", [
  at(0, single({ enemy: "gunboat", lane: 2 }), column({ enemy: "gull", count: 7, lane: 6 })),
  at(1.5, single({ enemy: "gunboat", lane: 6 })),
  at(3, single({ enemy: "gunboat", lane: 3 }), column({ enemy: "gull", count: 7, lane: 1 })),
  at(4.5, above(0.4, single({ enemy: "gunboat", lane: 5 }))),
  at(5, single({ enemy: "gunboat", lane: 7 })),
  at(5, column({ enemy: "gnat", count: 6, lane: 6, path: "arc", cargo: "weapon" })),
]);

/** Each fort stands beside its own fuel, so the quick way to silence it is to shoot something else. */
const fort = (x: number) => [
  single<KindName>({ enemy: "turret", x }),
  single<KindName>({ enemy: "depot", x: x + (x < 120 ? 26 : -26) }),
];

const powderKegs = wave<KindName>("powder-kegs", [
  at(0, ...fort(40), vee({ enemy: "gull", count: 5, lane: 6 })),
  at(1.5, ...fort(200), column({ enemy: "gull", count: 7, lane: 3 })),
  at(3, single({ enemy: "dodger", lane: 4 })),
  at(3.5, ...fort(90)),
  at(4.5, ...fort(170)),
  at(5.5, vee({ enemy: "gnat", count: 7, chasers: [1, 3], cargo: "weapon" })),
]);

/** Two files of scouts cross in the middle, and a bomber's rings open out through them. */
const scissors = wave<KindName>("scissors", [
  at(0, single({ enemy: "bomber", lane: 4 })),
  at(1.5, pincer({ enemy: "scout", count: 6, lane: 1, via: SWOOP })),
  at(2.5, pincer({ enemy: "gull", count: 10, lane: 2 })),
  at(4, pincer({ enemy: "scout", count: 6, lane: 1, via: HOOK })),
  at(5, above(0.4, single({ enemy: "dodger", lane: 4 }))),
]);

const pelican = wave<KindName>("pelican", [
  at(0, single({ enemy: "pelican", cargo: "needed" })),
  at(9, above(0.6, pincer({ enemy: "gnat", count: 6, lane: 1, path: "sine" }))),
]);

const heavyWeather = wave<KindName>("heavy-weather", [
  at(0, single({ enemy: "bomber", lane: 3 }), pincer({ enemy: "gull", count: 12, lane: 1 })),
  at(2.5, vee({ enemy: "scout", count: 3, lane: 6, cargo: "needed" })),
  at(3.5, single({ enemy: "bomber", lane: 5, cargo: "weapon" })),
  at(4, column({ enemy: "gull", count: 7, lane: 7, path: "loop" })),
  at(5.5, line({ enemy: "gnat", count: 6, lane: 2, chasers: [1, 3] })),
]);

/** The harbour's pickets. A third boat comes down the lane that the first two leave. */
const convoy = wave<KindName>("convoy", [
  at(0, line({ enemy: "gunboat", count: 2, spacing: 120 })),
  at(1, pincer({ enemy: "gull", count: 10, lane: 1 })),
  at(2, single({ enemy: "gunboat", lane: 4 })),
  at(3.5, pincer({ enemy: "scout", count: 8, lane: 1, via: SWOOP })),
]);

const redRain = wave<KindName>("red-rain", [
  at(
    0,
    line({ enemy: "gnat", count: 8, chaserShare: [0.15, 0.5] }),
    line({ enemy: "turret", count: 2, spacing: 180 }),
  ),
  at(1.5, line({ enemy: "gnat", count: 7, chaserShare: [0.15, 0.6] })),
  at(2, single({ enemy: "bomber", lane: 4, cargo: "weapon" })),
  at(3, line({ enemy: "gnat", count: 8, chaserShare: [0.2, 0.7] })),
  at(4.5, pincer({ enemy: "gull", count: 12, lane: 1, path: "zigzag" })),
]);

const islandFort = wave<KindName>("island-fort", [
  at(0, vee({ enemy: "scout", count: 5, lane: 3 })),
  at(1.5, line({ enemy: "turret", count: 2, spacing: 120 }), pincer({ enemy: "gull", count: 12, lane: 1 })),
  at(3.5, single({ enemy: "dodger", lane: 4 })),
  at(5.5, vee({ enemy: "scout", count: 5, lane: 5, path: "sine", cargo: "weapon" })),
]);

const lastLine = wave<KindName>("last-line", [
  at(0, line({ enemy: "bomber", count: 2, spacing: 120, cargo: "weapon" })),
  at(0.5, pincer({ enemy: "gull", count: 12, lane: 1, path: "arc" })),
  at(3, single({ enemy: "dodger", lane: 4 })),
  at(5, vee({ enemy: "gnat", count: 9, spacing: 26, chasers: [1, 3] })),
]);

export const islands = stage<KindName>({
  title: "Coral Strait",
  briefing: "Raid their harbour, then find the fleet. Red planes will try to ram you. Gold ones dodge.",
  landscape: "islands",
  midboss: "pelican",
  boss: "albatross",
  medals: [
    {
      name: "fireship",
      // Translators: A burning ship, sent into a harbour.
      title: "Fireship",
      goal: "Sink all three tankers in the harbour.",
      feat: "harbour",
      count: 1,
    },
    // Translators: One who catches others out, by outwitting them.
    { name: "catcher", title: "Catcher", goal: "Catch 4 dodgers out.", feat: "caught", count: 4 },
  ],
  waves: [
    firstContact,
    redFlag,
    firstDodger,
    fork({
      left: {
        title: "Reef",
        hint: "Gunboats and island forts",
        gives: "shield",
        waves: [reefPatrol, lagoon, powderKegs, pelican, either([islandFort], [goldPair])],
      },
      right: {
        title: "Airfield",
        hint: "Fighters and bombers",
        gives: "bomb",
        waves: [
          either([scouts], [fishHook]),
          airstrip,
          scissors,
          pelican,
          either([heavyWeather], [redRain], [lastLine]),
        ],
      },
    }),
    convoy,
    harbourRaid,
    duelWave(1),
    carrierGroup,
  ],
});
