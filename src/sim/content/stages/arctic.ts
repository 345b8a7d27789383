/** Stage 4 is about support: cowards, the medics they run to, and warships. */
import { above, at, below, column, line, pincer, single, stage, vee, wave } from "../../ai/index.ts";
import { wolfPack } from "../encounters/hunters.ts";
import { fairWeather, fieldHospital } from "../encounters/medics.ts";
import type { KindName } from "../index.ts";
import { HOOK, SWOOP } from "./splines.ts";

export const arctic = stage<KindName>({
  title: "Frozen Fleet",
  briefing: "The fleet looks after its wounded. Shoot the medics first.",
  landscape: "arctic",
  midboss: "narwhal",
  boss: "leviathan",
  waves: [
    wave("picket-line", [
      at(0, single({ enemy: "gunboat", lane: 3 })),
      at(0, single({ enemy: "gunboat", lane: 5 })),
      at(0.5, pincer({ enemy: "scout", count: 6, lane: 1, path: "arc" })),
      at(3.5, above(0.4, single({ enemy: "gunboat", lane: 4 }))),
      at(4.5, vee({ enemy: "gnat", count: 5, lane: 2, chasers: [1, 4] })),
      at(7, vee({ enemy: "scout", count: 5, lane: 6, cargo: "power" })),
    ]),
    fairWeather,
    fieldHospital,
    wave("first-destroyer", [
      at(0, single({ enemy: "destroyer", lane: 4 })),
      at(3, column({ enemy: "scout", count: 5, lane: 1, via: SWOOP })),
      at(6, column({ enemy: "scout", count: 5, lane: 7, via: SWOOP })),
      at(8, single({ enemy: "courier", lane: 3 })),
    ]),
    wave("escorted-bomber", [
      at(0, single({ enemy: "bomber", lane: 3 })),
      at(1, single({ enemy: "medic", lane: 1 })),
      at(3.5, single({ enemy: "bomber", lane: 5 })),
      at(6.5, below(0.45, vee({ enemy: "gnat", count: 5, chasers: 2 }))),
      at(6.5, above(0.45, pincer({ enemy: "interceptor", count: 2, lane: 1 }))),
    ]),
    wave("ice-station", [
      at(0, single({ enemy: "launcher", lane: 1 })),
      at(0.5, column({ enemy: "scout", count: 5, lane: 5, path: "loop" })),
      at(2, single({ enemy: "turret", lane: 7 })),
      at(3.5, single({ enemy: "gunboat", lane: 4 })),
      at(4.5, above(0.5, single({ enemy: "launcher", lane: 7 }))),
      at(6.5, single({ enemy: "patroller", lane: 3, cargo: "homing" })),
    ]),
    wave("white-out", [
      at(0, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.3, 0.7] })),
      at(2, pincer({ enemy: "dodger", count: 2, lane: 2 })),
      at(4, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.3, 0.8] })),
      at(6.5, pincer({ enemy: "scout", count: 6, lane: 1, behind: true })),
    ]),
    wave("narwhal", [
      at(0, single({ enemy: "narwhal", cargo: "needed" })),
      at(8, above(0.55, pincer({ enemy: "raider", count: 2, lane: 1 }))),
    ]),
    wave("flight-deck", [
      at(0, single({ enemy: "carrier", lane: 2 })),
      at(1.5, single({ enemy: "medic", lane: 5 })),
      at(4, single({ enemy: "raider", lane: 6 })),
      at(7, column({ enemy: "scout", count: 5, lane: 7, path: "zigzag", cargo: "wingman" })),
    ]),
    wave("relief-convoy", [
      at(0, single({ enemy: "freighter", lane: 4 })),
      at(0, single({ enemy: "gunboat", lane: 3 })),
      at(2, single({ enemy: "gunboat", lane: 5 })),
      at(3, single({ enemy: "sniper", lane: 1 })),
      at(5, above(0.4, single({ enemy: "sniper", lane: 7 }))),
      at(7, vee({ enemy: "scout", count: 7, chasers: [1, 3] })),
    ]),
    wolfPack,
    wave("cold-steel", [
      at(0, single({ enemy: "destroyer", lane: 3 })),
      at(0.5, single({ enemy: "minelayer", lane: 6 })),
      at(4, above(0.5, single({ enemy: "gunboat", lane: 5 }))),
      at(7, column({ enemy: "scout", count: 6, lane: 1, via: HOOK })),
    ]),
    wave("battle-line", [
      at(0, single({ enemy: "destroyer", lane: 5, cargo: "needed" })),
      at(0.5, single({ enemy: "raider", lane: 2 })),
      at(2.5, single({ enemy: "medic", lane: 1 })),
      at(4.5, single({ enemy: "bomber", lane: 3 })),
      at(7.5, above(0.5, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.5, 0.8] }))),
    ]),
  ],
});
