/** Stage 3 is about being seen. Slow, watchful stretches alternate with dashes: along the highway, and perhaps between the towers. */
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
import { firstShield } from "../encounters/bulwarks.ts";
import { firstHunter, hideAndSeek } from "../encounters/hunters.ts";
import { murmuration } from "../encounters/starlings.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { gardens, highway, stadium, towerDive, waterfront } from "../set-pieces/city.ts";
import { SLALOM } from "./splines.ts";

const nightShift = wave<KindName>("night-shift", [
  at(0, column({ enemy: "firefly", count: 8, lane: 1 })),
  at(0.5, column({ enemy: "tank", count: 2, on: "road", speed: 8 })),
  at(1.5, column({ enemy: "firefly", count: 8, lane: 7 })),
  at(1, single({ enemy: "spotter", lane: 3 })),
  at(3, single({ enemy: "dodger", lane: 5 })),
  at(4, pincer({ enemy: "firefly", count: 10, fromSide: 70, chasers: [1, 3], cargo: "power" })),
  at(6.5, vee({ enemy: "firefly", count: 5 })),
]);

const rooftopSnipers = wave<KindName>("rooftop-snipers", [
  at(0, single({ enemy: "sniper", lane: 1 }), column({ enemy: "firefly", count: 7, lane: 7 })),
  at(1, single({ enemy: "spotter", lane: 4 })),
  at(2, single({ enemy: "sniper", lane: 7 }), column({ enemy: "firefly", count: 7, lane: 1 })),
  at(3, single({ enemy: "stalker", lane: 4 })),
  at(4.5, pincer({ enemy: "firefly", count: 8, fromSide: 90 })),
  at(5, above(0.45, single({ enemy: "sniper", lane: 4 }))),
  at(6, single({ enemy: "courier", lane: 2 })),
]);

const minefield = wave<KindName>("minefield", [
  at(0, single({ enemy: "minelayer", lane: 2 }), column({ enemy: "firefly", count: 7, lane: 7 })),
  at(2.5, column({ enemy: "firefly", count: 7, lane: 1, fromSide: 80 })),
  at(3, single({ enemy: "dodger", lane: 6 })),
  at(5, pincer({ enemy: "firefly", count: 10, lane: 1, cargo: "needed" })),
  at(6, above(0.55, single({ enemy: "sniper", lane: 7 }))),
]);

const streetArmour = wave<KindName>("street-armour", [
  at(0, column({ enemy: "tank", count: 4, on: "road", speed: 8 })),
  at(0, pincer({ enemy: "firefly", count: 10, lane: 1 })),
  at(2.5, single({ enemy: "patroller", lane: 2 })),
  at(4, single({ enemy: "launcher", lane: 4 }), pincer({ enemy: "firefly", count: 10, fromSide: 70 })),
  at(6, below(0.45, single({ enemy: "stalker", lane: 6 }))),
  at(6, above(0.45, pincer({ enemy: "interceptor", count: 2, lane: 2 }))),
]);

const dragnet = wave<KindName>("dragnet", [
  at(0, single({ enemy: "minelayer", lane: 6, cargo: "wingman" })),
  at(0, column({ enemy: "firefly", count: 7, lane: 1 })),
  at(1, single({ enemy: "spotter", lane: 6 })),
  at(2, single({ enemy: "hunter", lane: 2 })),
  at(3.5, pincer({ enemy: "firefly", count: 10, fromSide: 70, cargo: "weapon" })),
  at(5, above(0.5, single({ enemy: "interceptor", lane: 6 }))),
  at(6, column({ enemy: "scout", count: 7, lane: 7, via: SLALOM })),
]);

const mothership = wave<KindName>("mothership", [
  at(0, single({ enemy: "carrier", lane: 3, cargo: "wingman" })),
  at(0, column({ enemy: "firefly", count: 8, lane: 7 })),
  at(2, single({ enemy: "hunter", lane: 6 })),
  at(3, column({ enemy: "firefly", count: 8, lane: 1, fromSide: 110 })),
  at(6, pincer({ enemy: "firefly", count: 10, lane: 1, cargo: "weapon" })),
]);

const curfew = wave<KindName>("curfew", [
  at(0, single({ enemy: "carrier", lane: 6, cargo: "wingman" }), single({ enemy: "spotter", lane: 2 })),
  at(0, pincer({ enemy: "firefly", count: 8, lane: 1 })),
  at(2, single({ enemy: "hunter", lane: 2 })),
  at(3.5, pincer({ enemy: "firefly", count: 10, fromSide: 90, cargo: "weapon" })),
  at(5, above(0.55, single({ enemy: "sniper", lane: 4 }))),
  at(6.5, line({ enemy: "firefly", count: 7, spacing: 32, chaserShare: [0.3, 0.7] })),
]);

/** Someone waits on a roof, where two searchlights cross. Putting them out first makes the hover safe. */
const helipad = setPiece<KindName>("helipad", { rescue: { x: 120, up: 70, ground: "land" } }, [
  at(0, line({ enemy: "spotter", count: 2, spacing: 150 }), pincer({ enemy: "firefly", count: 10, lane: 1 })),
  at(1, single({ enemy: "sniper", lane: 4 })),
  at(3.5, pincer({ enemy: "firefly", count: 8, fromSide: 70, cargo: "wingman" })),
  at(5, above(0.4, single({ enemy: "sniper", lane: 7 }))),
  at(5.5, vee({ enemy: "scout", count: 5 })),
]);

/** Balloons take the shots that are meant for the bombers behind them, while the bombers' rings come through. */
const balloonWall = wave<KindName>("balloon-wall", [
  at(0, line({ enemy: "balloon", count: 2, spacing: 120 }), column({ enemy: "firefly", count: 7, lane: 4 })),
  at(1.2, pincer({ enemy: "bomber", count: 2, lane: 2, cargo: "weapon" })),
  at(4, pincer({ enemy: "firefly", count: 10, fromSide: 70 })),
  at(5.5, above(0.45, single({ enemy: "dodger", lane: 4 }))),
]);

const zeppelin = wave<KindName>("zeppelin", [at(0, single({ enemy: "zeppelin", cargo: "needed" }))]);

export const city = stage<KindName>({
  title: "Blackout City",
  briefing: "Hunters patrol the rooftops. They cannot chase what they cannot see.",
  landscape: "city",
  midboss: "zeppelin",
  boss: "nightowl",
  medals: [
    {
      name: "roadblock",
      title: "Roadblock",
      goal: "Stop the staff car on the highway.",
      feat: "general",
      count: 1,
    },
    { name: "unseen", title: "Unseen", goal: "Ambush 2 hunters.", feat: "ambush", count: 2 },
  ],
  waves: [
    nightShift,
    firstHunter,
    gardens,
    highway,
    firstShield,
    fork({
      left: {
        title: "Downtown",
        hint: "Towers, lights and snipers",
        gives: "bomb",
        waves: [rooftopSnipers, towerDive, zeppelin, helipad, either([curfew], [streetArmour])],
      },
      right: {
        title: "Parks",
        hint: "Mines, balloons and airships",
        gives: "shield",
        waves: [
          either([minefield], [murmuration]),
          stadium,
          zeppelin,
          balloonWall,
          either([mothership], [dragnet]),
        ],
      },
    }),
    waterfront,
    duelWave(2),
    hideAndSeek,
  ],
});
