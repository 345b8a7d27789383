/** Stage 1 teaches by play: patterns, then red chasers, then gold dodgers, each alone before they are mixed. */
import { above, at, column, line, pincer, single, stage, vee, wave } from "../../ai/index.ts";
import { firstDodger, goldPair } from "../encounters/dodgers.ts";
import type { KindName } from "../index.ts";
import { duelWave } from "../rival/waves.ts";
import { HOOK, SWOOP } from "./splines.ts";

export const islands = stage<KindName>({
  title: "Coral Strait",
  briefing: "Raiders are crossing the strait. Red planes will try to ram you. Gold ones dodge.",
  landscape: "islands",
  midboss: "pelican",
  boss: "albatross",
  waves: [
    // The first two waves cannot shoot, so a new player can find the controls.
    wave("first-contact", [
      at(0, vee({ enemy: "gnat", count: 3, lane: 4 })),
      at(2.5, column({ enemy: "gnat", count: 4, lane: 2, path: "sine" })),
      at(5, column({ enemy: "gnat", count: 4, lane: 6, path: "sine", cargo: "power" })),
    ]),
    wave("red-flag", [
      at(0, line({ enemy: "gnat", count: 3, lane: 4, spacing: 70, chasers: 1 })),
      at(2.5, line({ enemy: "gnat", count: 4, lane: 3, spacing: 40, chasers: [1, 2] })),
      at(5, line({ enemy: "gnat", count: 4, lane: 5, spacing: 40, chasers: [1, 3] })),
      at(7, vee({ enemy: "gnat", count: 5, chasers: [1, 3] })),
    ]),
    wave("scouts", [
      at(0, vee({ enemy: "scout", count: 3, lane: 2 })),
      at(2.5, vee({ enemy: "scout", count: 3, lane: 6 })),
      at(5, column({ enemy: "scout", count: 5, lane: 2, path: "arc" })),
      at(6.5, above(0.5, column({ enemy: "scout", count: 4, lane: 7, path: "arc" }))),
    ]),
    wave("gunboats", [
      at(0, single({ enemy: "gunboat", lane: 3 })),
      at(1, column({ enemy: "gnat", count: 5, lane: 6, path: "zigzag" })),
      at(2.5, single({ enemy: "gunboat", lane: 5 })),
      at(4.5, column({ enemy: "gnat", count: 5, lane: 2, path: "zigzag" })),
      at(5, above(0.4, single({ enemy: "gunboat", lane: 2 }))),
      at(7, vee({ enemy: "scout", count: 3, cargo: "wingman" })),
    ]),
    firstDodger,
    wave("coastal-guns", [
      at(0, single({ enemy: "turret", lane: 1 })),
      at(1.5, single({ enemy: "turret", lane: 7 })),
      at(2, pincer({ enemy: "scout", count: 6, lane: 1, path: "arc" })),
      at(4.5, above(0.5, single({ enemy: "turret", lane: 2 }))),
      at(6, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.2, 0.7] })),
      at(7, single({ enemy: "courier", lane: 5 })),
    ]),
    wave("heavy-weather", [
      at(0, single({ enemy: "bomber", lane: 3 })),
      at(3.5, column({ enemy: "scout", count: 5, lane: 6, path: "loop" })),
      at(5, single({ enemy: "bomber", lane: 5, cargo: "power" })),
      at(6.5, line({ enemy: "gnat", count: 5, lane: 2, chasers: [1, 3] })),
    ]),
    wave("pelican", [
      at(0, single({ enemy: "pelican", cargo: "needed" })),
      at(9, above(0.6, pincer({ enemy: "gnat", count: 6, lane: 1, path: "sine" }))),
    ]),
    wave("fish-hook", [
      at(0, column({ enemy: "scout", count: 6, lane: 1, via: HOOK })),
      at(3.5, column({ enemy: "scout", count: 6, lane: 7, via: HOOK, cargo: "homing" })),
      at(6.5, above(0.45, line({ enemy: "gnat", count: 5, spacing: 44, chasers: [2, 4] }))),
    ]),
    goldPair,
    wave("convoy", [
      at(0, single({ enemy: "gunboat", lane: 2 })),
      at(0, single({ enemy: "gunboat", lane: 6 })),
      at(2, single({ enemy: "freighter", lane: 4 })),
      at(3, above(0.3, single({ enemy: "gunboat", lane: 4 }))),
      at(4.5, column({ enemy: "scout", count: 4, lane: 1, via: SWOOP })),
      at(6.5, column({ enemy: "scout", count: 4, lane: 7, via: SWOOP })),
    ]),
    wave("red-rain", [
      at(0, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.2, 0.6] })),
      at(1.8, line({ enemy: "gnat", count: 6, spacing: 32, chaserShare: [0.2, 0.7] })),
      at(3.6, line({ enemy: "gnat", count: 7, spacing: 32, chaserShare: [0.3, 0.8] })),
      at(5, single({ enemy: "bomber", lane: 4 })),
      at(7, above(0.55, pincer({ enemy: "scout", count: 4, lane: 1, path: "zigzag" }))),
    ]),
    duelWave(1),
    wave("island-fort", [
      at(0, single({ enemy: "turret", lane: 2 })),
      at(0, single({ enemy: "turret", lane: 6 })),
      at(2, single({ enemy: "dodger", lane: 4 })),
      at(3, above(0.4, single({ enemy: "turret", lane: 7 }))),
      at(4.5, vee({ enemy: "scout", count: 5, lane: 3, path: "sine" })),
      at(7, vee({ enemy: "scout", count: 5, lane: 5, path: "sine", cargo: "needed" })),
    ]),
    wave("last-line", [
      at(0, single({ enemy: "bomber", lane: 2 })),
      at(1, single({ enemy: "bomber", lane: 6 })),
      at(3, pincer({ enemy: "gnat", count: 8, lane: 1, path: "arc" })),
      at(5, above(0.5, single({ enemy: "dodger", lane: 4 }))),
      at(7, vee({ enemy: "scout", count: 7, chasers: [1, 3] })),
    ]),
  ],
});
