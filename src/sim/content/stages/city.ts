/** Stage 3 is about being seen: hunters, snipers and mines, among barrage balloons. */
import { above, at, below, column, line, pincer, single, stage, vee, wave } from "../../ai/index.ts";
import { firstHunter, hideAndSeek } from "../encounters/hunters.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { SLALOM, SWOOP } from "./splines.ts";

export const city = stage<KindName>({
  title: "Blackout City",
  briefing: "Hunters patrol the rooftops. They cannot chase what they cannot see.",
  landscape: "city",
  midboss: "zeppelin",
  boss: "nightowl",
  waves: [
    wave("night-shift", [
      at(0, pincer({ enemy: "scout", count: 8, lane: 1, via: SWOOP })),
      at(3, single({ enemy: "turret", lane: 2 })),
      at(3.5, vee({ enemy: "gnat", count: 5, lane: 5, chasers: [1, 3] })),
      at(5, single({ enemy: "turret", lane: 6 })),
      at(7, column({ enemy: "scout", count: 5, lane: 3, path: "loop", cargo: "power" })),
    ]),
    firstHunter,
    wave("barrage", [
      at(0, line({ enemy: "balloon", count: 2, spacing: 130 })),
      at(1, column({ enemy: "scout", count: 4, lane: 4, path: "zigzag" })),
      at(3, single({ enemy: "balloon", lane: 4 })),
      at(4, single({ enemy: "stalker", lane: 2 })),
      at(5.5, single({ enemy: "stalker", lane: 6 })),
      at(7.5, line({ enemy: "gnat", count: 5, spacing: 44, chasers: [1, 4] })),
    ]),
    wave("rooftop-snipers", [
      at(0, single({ enemy: "sniper", lane: 2 })),
      at(2, single({ enemy: "sniper", lane: 6 })),
      at(4, vee({ enemy: "scout", count: 5, path: "sine" })),
      at(6, above(0.45, single({ enemy: "sniper", lane: 4 }))),
      at(7, single({ enemy: "courier", lane: 2 })),
    ]),
    wave("minefield", [
      at(0, single({ enemy: "minelayer", lane: 2 })),
      at(3, column({ enemy: "scout", count: 5, lane: 7, path: "arc" })),
      at(6, column({ enemy: "scout", count: 5, lane: 1, path: "arc", cargo: "spread" })),
      at(7, above(0.55, single({ enemy: "sniper", lane: 7 }))),
    ]),
    wave("street-armour", [
      at(0, line({ enemy: "tank", count: 2, spacing: 120 })),
      at(0.5, column({ enemy: "gnat", count: 6, lane: 4, path: "zigzag" })),
      at(2.5, single({ enemy: "launcher", lane: 4 })),
      at(4, single({ enemy: "patroller", lane: 2 })),
      at(6.5, below(0.45, single({ enemy: "stalker", lane: 6 }))),
      at(6.5, above(0.45, pincer({ enemy: "interceptor", count: 2, lane: 2 }))),
    ]),
    hideAndSeek,
    wave("zeppelin", [at(0, single({ enemy: "zeppelin", cargo: "needed" }))]),
    wave("mothership", [
      at(0, single({ enemy: "carrier", lane: 3 })),
      at(3.5, column({ enemy: "scout", count: 5, lane: 7, path: "sine" })),
      at(7, single({ enemy: "dodger", lane: 6, cargo: "wingman" })),
    ]),
    wave("air-drop", [
      at(0, single({ enemy: "freighter", lane: 5 })),
      at(1, single({ enemy: "sniper", lane: 1 })),
      at(3, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.2, 0.7] })),
      at(5, above(0.4, single({ enemy: "sniper", lane: 7 }))),
      at(7, pincer({ enemy: "scout", count: 6, lane: 2, behind: true })),
    ]),
    wave("dragnet", [
      at(0, single({ enemy: "minelayer", lane: 6 })),
      at(2, single({ enemy: "hunter", lane: 2 })),
      at(5, above(0.5, single({ enemy: "interceptor", lane: 6 }))),
      at(7, column({ enemy: "scout", count: 6, lane: 7, via: SLALOM })),
    ]),
    duelWave(2),
    wave("flak-alley", [
      at(0, single({ enemy: "turret", lane: 1 })),
      at(0, single({ enemy: "turret", lane: 7 })),
      at(0.5, vee({ enemy: "scout", count: 5 })),
      at(2.5, single({ enemy: "turret", lane: 3 })),
      at(3.5, above(0.4, single({ enemy: "turret", lane: 5 }))),
      at(4.5, single({ enemy: "bomber", lane: 4 })),
      at(7, pincer({ enemy: "dodger", count: 2, lane: 2 })),
    ]),
    wave("curfew", [
      at(0, single({ enemy: "carrier", lane: 6, cargo: "needed" })),
      at(1, single({ enemy: "balloon", lane: 2 })),
      at(3, single({ enemy: "hunter", lane: 2 })),
      at(6, above(0.55, single({ enemy: "sniper", lane: 4 }))),
      at(7.5, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.3, 0.8] })),
    ]),
  ],
});
