/** Stage 4 is about support: cowards, and the medics they run to. It is a voyage in from the pickets to the fleet's anchorage. */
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
import { shieldLine } from "../encounters/bulwarks.ts";
import { wolfPack } from "../encounters/hunters.ts";
import { fairWeather, fieldHospital } from "../encounters/medics.ts";
import { decoyFlock } from "../encounters/starlings.ts";
import type { KindName } from "../index.ts";
import { anchorage, convoy, glacier, station, submarines } from "../set-pieces/arctic.ts";
import { HOOK, SWOOP } from "./splines.ts";

const picketLine = wave<KindName>("picket-line", [
  at(0, line({ enemy: "gunboat", count: 2, spacing: 60 }), line({ enemy: "skua", count: 6, spacing: 40 })),
  at(2.5, vee({ enemy: "skua", count: 5, lane: 2 })),
  at(3, above(0.4, single({ enemy: "gunboat", lane: 4 }))),
  at(4, vee({ enemy: "skua", count: 5, lane: 6, cargo: "weapon" })),
  at(6.5, line({ enemy: "skua", count: 7, spacing: 34 })),
]);

const firstDestroyer = wave<KindName>("first-destroyer", [
  at(0, single({ enemy: "destroyer", lane: 4 }), line({ enemy: "skua", count: 6, spacing: 40 })),
  at(2.5, pincer({ enemy: "scout", count: 10, lane: 1, via: SWOOP })),
  at(3, single({ enemy: "dodger", lane: 6 })),
  at(5, vee({ enemy: "skua", count: 5, lane: 2 })),
  at(6, single({ enemy: "courier", lane: 3 })),
]);

const escortedBomber = wave<KindName>("escorted-bomber", [
  at(0, single({ enemy: "bomber", lane: 3 }), vee({ enemy: "skua", count: 6, spacing: 40 })),
  at(1, single({ enemy: "medic", lane: 1 })),
  at(3, single({ enemy: "bomber", lane: 5 }), line({ enemy: "skua", count: 6, spacing: 40 })),
  at(6, below(0.45, vee({ enemy: "gnat", count: 5, chasers: 2 }))),
  at(6, above(0.45, pincer({ enemy: "interceptor", count: 2, lane: 1 }))),
  at(6, line({ enemy: "skua", count: 4, spacing: 64 })),
]);

const whiteOut = wave<KindName>("white-out", [
  at(0, line({ enemy: "skua", count: 7, spacing: 34 })),
  at(1.5, pincer({ enemy: "dodger", count: 2, lane: 2 })),
  at(2.5, line({ enemy: "skua", count: 6, spacing: 40, tune: { depth: 150 } })),
  at(4, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.3, 0.8] })),
  at(6, vee({ enemy: "skua", count: 7, spacing: 34 })),
]);

const flightDeck = wave<KindName>("flight-deck", [
  at(0, single({ enemy: "carrier", lane: 2, cargo: "wingman" }), vee({ enemy: "skua", count: 5, lane: 6 })),
  at(1.5, single({ enemy: "medic", lane: 5 })),
  at(3, single({ enemy: "stalker", lane: 6 }), line({ enemy: "skua", count: 6, spacing: 40 })),
  at(6, line({ enemy: "skua", count: 7, spacing: 34 })),
]);

const reliefConvoy = wave<KindName>("relief-convoy", [
  at(0, single({ enemy: "freighter", lane: 4 }), line({ enemy: "gunboat", count: 2, spacing: 60 })),
  at(0.5, line({ enemy: "skua", count: 6, spacing: 40 })),
  at(3, single({ enemy: "sniper", lane: 1 }), vee({ enemy: "skua", count: 5, lane: 6 })),
  at(4, above(0.4, single({ enemy: "sniper", lane: 7 }))),
  at(6, vee({ enemy: "skua", count: 7, spacing: 34 })),
]);

const coldSteel = wave<KindName>("cold-steel", [
  at(0, single({ enemy: "destroyer", lane: 3 }), vee({ enemy: "skua", count: 6, spacing: 40 })),
  at(0.5, single({ enemy: "minelayer", lane: 6 })),
  at(3, line({ enemy: "skua", count: 6, spacing: 40 }), above(0.5, single({ enemy: "gunboat", lane: 5 }))),
  at(5.5, column({ enemy: "scout", count: 7, lane: 1, via: HOOK })),
]);

/** A raft is the bait. The submarines on each side of it surface as the plane comes to hover. */
const liveBait = setPiece<KindName>("live-bait", { rescue: { x: 120, up: 70, ground: "water" } }, [
  at(0, line({ enemy: "submarine", count: 2, spacing: 130 }), line({ enemy: "skua", count: 6, spacing: 40 })),
  at(0.5, single({ enemy: "bomber", lane: 4 })),
  at(3.5, vee({ enemy: "skua", count: 5, spacing: 48 })),
  at(5.5, pincer({ enemy: "scout", count: 8, lane: 1, via: SWOOP })),
]);

/** Bergs slide in front of the gunboats from each side by turns, so the line of fire keeps closing. */
const iceScreen = wave<KindName>("ice-screen", [
  at(0, single({ enemy: "berg", lane: 1 }), line({ enemy: "gunboat", count: 2, spacing: 70 })),
  at(0, vee({ enemy: "skua", count: 5, spacing: 48 })),
  at(2, single({ enemy: "berg", lane: 7 })),
  at(3, single({ enemy: "gunboat", lane: 4 }), single({ enemy: "sniper", lane: 2 })),
  at(5.5, line({ enemy: "skua", count: 6, spacing: 40 })),
]);

const narwhal = wave<KindName>("narwhal", [
  at(0, single({ enemy: "narwhal", cargo: "needed" })),
  at(8, above(0.55, pincer({ enemy: "stalker", count: 2, lane: 1 }))),
]);

export const arctic = stage<KindName>({
  title: "Frozen Fleet",
  briefing: "The fleet looks after its wounded. Shoot the medics first.",
  landscape: "arctic",
  midboss: "narwhal",
  boss: "leviathan",
  medals: [
    {
      name: "blockade",
      title: "Blockade",
      goal: "Sink the icebreaker and all its barges.",
      feat: "convoy",
      count: 1,
    },
    {
      name: "triage",
      // Translators: As in a field hospital.
      title: "Triage",
      goal: "Shoot the medic first, 3 times.",
      feat: "medicFirst",
      count: 3,
    },
  ],
  waves: [
    picketLine,
    fairWeather,
    convoy,
    // The narwhal needs open water, and these two waves put the ice behind it.
    firstDestroyer,
    fork({
      left: {
        title: "Ice cap",
        hint: "Submarines and hunters",
        gives: "wingman",
        waves: [
          either([whiteOut], [decoyFlock]),
          narwhal,
          submarines,
          liveBait,
          either([wolfPack], [shieldLine]),
        ],
      },
      right: {
        title: "Fjord",
        hint: "Icebergs and warships",
        gives: "bomb",
        waves: [
          either([reliefConvoy], [escortedBomber]),
          narwhal,
          glacier,
          iceScreen,
          either([coldSteel], [flightDeck]),
        ],
      },
    }),
    fieldHospital,
    station,
    anchorage,
  ],
});
