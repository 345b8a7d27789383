/** Stage 5 is about tactics: squads with leaders, and every earlier idea in new company. */
import { above, at, below, column, line, pincer, single, stage, vee, wave } from "../../ai/index.ts";
import { firstSquad, guardOfHonour, throneGuard } from "../encounters/squads.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { HOOK, SLALOM } from "./splines.ts";

export const fortress = stage<KindName>({
  title: "Sky Fortress",
  briefing: "The Overlord has studied every move you made. Break your habits.",
  landscape: "fortress",
  midboss: "warden",
  boss: "overlord",
  waves: [
    wave("outer-hull", [
      at(0, single({ enemy: "turret", lane: 2 })),
      at(0, single({ enemy: "turret", lane: 6 })),
      at(0.5, vee({ enemy: "gnat", count: 7, chasers: [2, 5] })),
      at(3, above(0.4, single({ enemy: "turret", lane: 4 }))),
      at(4, pincer({ enemy: "scout", count: 8, lane: 1, via: HOOK })),
      at(7.5, single({ enemy: "dodger", lane: 4, cargo: "power" })),
    ]),
    firstSquad,
    wave("scramble", [
      at(0, single({ enemy: "interceptor", lane: 1 })),
      at(1.2, single({ enemy: "interceptor", lane: 7 })),
      at(2.4, column({ enemy: "scout", count: 5, lane: 4, path: "loop" })),
      at(4.5, above(0.35, pincer({ enemy: "interceptor", count: 2, lane: 2 }))),
      at(7, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.3, 0.8] })),
    ]),
    wave("deck-guns", [
      at(0, single({ enemy: "launcher", lane: 2 })),
      at(0, single({ enemy: "tank", lane: 6 })),
      at(0.5, column({ enemy: "scout", count: 5, lane: 4, path: "sine" })),
      at(3, single({ enemy: "tank", lane: 2 })),
      at(3.5, above(0.45, single({ enemy: "launcher", lane: 6 }))),
      at(5, single({ enemy: "sniper", lane: 4 })),
      at(7, single({ enemy: "courier", lane: 6 })),
    ]),
    guardOfHonour,
    wave("tether-field", [
      at(0, line({ enemy: "balloon", count: 2, lane: 3, spacing: 100 })),
      at(1, single({ enemy: "minelayer", lane: 6 })),
      at(3.5, single({ enemy: "hunter", lane: 2 })),
      at(7, above(0.4, pincer({ enemy: "stalker", count: 2, lane: 1 }))),
    ]),
    wave("aces-high", [
      at(0, line({ enemy: "dodger", count: 3, spacing: 70 })),
      at(4, pincer({ enemy: "scout", count: 6, lane: 1, via: SLALOM })),
      at(7, above(0.5, pincer({ enemy: "sniper", count: 2, lane: 1 }))),
    ]),
    wave("warden", [at(0, single({ enemy: "warden", cargo: "needed" }))]),
    wave("launch-bays", [
      at(0, single({ enemy: "carrier", lane: 2 })),
      at(2.5, above(0.4, single({ enemy: "carrier", lane: 6 }))),
      at(2.5, below(0.4, single({ enemy: "patroller", lane: 6 }))),
      at(7, vee({ enemy: "scout", count: 5, behind: true, cargo: "wingman" })),
    ]),
    wave("last-supplies", [
      at(0, single({ enemy: "freighter", lane: 4 })),
      at(1, pincer({ enemy: "raider", count: 2, lane: 1 })),
      at(3.5, single({ enemy: "turret", lane: 1 })),
      at(3.5, single({ enemy: "turret", lane: 7 })),
      at(7, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.3, 0.8] })),
    ]),
    wave("inner-ring", [
      at(0, single({ enemy: "hunter", lane: 2 })),
      at(0, single({ enemy: "patroller", lane: 6 })),
      at(3, single({ enemy: "launcher", lane: 4 })),
      at(5, above(0.5, single({ enemy: "hunter", lane: 6 }))),
      at(7.5, pincer({ enemy: "interceptor", count: 2, lane: 2 })),
    ]),
    duelWave(3),
    wave("red-storm", [
      at(0, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.4, 1] })),
      at(1.5, vee({ enemy: "scout", count: 7, chasers: [1, 4] })),
      at(3.5, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.4, 1] })),
      at(5, single({ enemy: "bomber", lane: 2 })),
      at(6, single({ enemy: "bomber", lane: 6 })),
      at(7.5, above(0.6, vee({ enemy: "gnat", count: 5, behind: true }))),
    ]),
    throneGuard,
  ],
});
