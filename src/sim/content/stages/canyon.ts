/** Stage 2 is about pursuit: stalkers, missiles and interceptors, among rock spires that they steer round. */
import {
  above,
  ahead,
  at,
  below,
  column,
  line,
  pincer,
  setPiece,
  single,
  stage,
  vee,
  wave,
} from "../../ai/index.ts";
import { stalkers } from "../encounters/stalkers.ts";
import type { KindName } from "../index.ts";
import { HOOK, SLALOM, SWOOP } from "./splines.ts";

export const canyon = stage<KindName>({
  title: "Red Canyon",
  briefing: "Missile sites guard the canyon. Their pilots aim for where you will be, so do not be there.",
  landscape: "canyon",
  midboss: "vulture",
  boss: "mirage",
  waves: [
    wave("dust-trail", [
      at(0, single({ enemy: "tank", lane: 2 })),
      at(0.5, column({ enemy: "scout", count: 5, lane: 6, path: "zigzag" })),
      at(2.5, single({ enemy: "tank", lane: 6 })),
      at(4, column({ enemy: "scout", count: 5, lane: 2, path: "zigzag" })),
      at(5, above(0.4, single({ enemy: "tank", lane: 4 }))),
      at(7, vee({ enemy: "gnat", count: 5, chasers: [1, 3], cargo: "power" })),
    ]),
    stalkers,
    wave("needles", [
      at(0, single({ enemy: "spire", lane: 2 })),
      at(0.5, column({ enemy: "scout", count: 4, lane: 5, path: "sine" })),
      at(2.2, single({ enemy: "spire", lane: 6 })),
      at(3.5, single({ enemy: "stalker", lane: 4 })),
      at(4.5, single({ enemy: "spire", lane: 3 })),
      at(7, column({ enemy: "scout", count: 5, lane: 7, path: "arc" })),
    ]),
    wave("missile-site", [
      at(0, single({ enemy: "launcher", lane: 4 })),
      at(1, pincer({ enemy: "gnat", count: 6, lane: 2, path: "sine" })),
      at(3.5, single({ enemy: "launcher", lane: 1 })),
      at(4.5, above(0.45, single({ enemy: "launcher", lane: 7 }))),
      at(6.5, vee({ enemy: "scout", count: 5, cargo: "piercing" })),
    ]),
    // Interceptors take the place of simpler pursuers as the threat rises.
    wave("cut-off", [
      at(0, single({ enemy: "interceptor", lane: 2 })),
      at(2.5, single({ enemy: "interceptor", lane: 6 })),
      at(4.5, below(0.4, single({ enemy: "stalker", lane: 4 }))),
      at(4.5, above(0.4, pincer({ enemy: "interceptor", count: 2, lane: 1 }))),
      at(6.5, column({ enemy: "scout", count: 6, lane: 1, via: SLALOM })),
    ]),
    setPiece(
      "tank-column",
      {
        title: "Tank column",
        hint: "Stop the convoy",
        speed: 60,
        goals: [
          { feat: "convoy", title: "Convoy stopped", destroy: ["tank"], points: 1500 },
          { feat: "secret", title: "Buried gold", destroy: ["cache"], points: 3000, cargo: "bomb" },
        ],
        rescue: { x: 40, up: 260, ground: "land" },
      },
      [
        at(0, column({ enemy: "tank", count: 3, on: "road", speed: 20 })),
        ahead(120, single({ enemy: "cache", x: 210 })),
        ahead(200, line({ enemy: "depot", count: 2, x: 200 })),
        at(1, column({ enemy: "gnat", count: 5, lane: 4, path: "zigzag" })),
        at(4, above(0.5, single({ enemy: "turret", lane: 1 }))),
        at(5, single({ enemy: "courier", lane: 6 })),
        at(7, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.2, 0.7] })),
      ],
    ),
    wave("border-patrol", [
      at(0, single({ enemy: "patroller", lane: 2 })),
      at(2.5, single({ enemy: "patroller", lane: 6 })),
      at(5, vee({ enemy: "scout", count: 5, lane: 4, chasers: [1, 2] })),
      at(7, above(0.5, single({ enemy: "interceptor", lane: 4 }))),
    ]),
    wave("vulture", [
      at(0, single({ enemy: "vulture", cargo: "needed" })),
      at(10, above(0.6, pincer({ enemy: "scout", count: 4, lane: 1, path: "arc" }))),
    ]),
    wave("the-narrows", [
      at(0, single({ enemy: "spire", lane: 1 })),
      at(0, single({ enemy: "spire", lane: 5 })),
      at(1, single({ enemy: "dodger", lane: 3 })),
      at(3.5, single({ enemy: "spire", lane: 7 })),
      at(3.5, single({ enemy: "spire", lane: 3 })),
      at(4.5, single({ enemy: "stalker", lane: 5 })),
      at(7, pincer({ enemy: "scout", count: 6, lane: 2, path: "sine", cargo: "wingman" })),
    ]),
    wave("check-six", [
      at(0, column({ enemy: "scout", count: 4, lane: 2, behind: true })),
      at(2.5, column({ enemy: "scout", count: 4, lane: 6, behind: true })),
      at(3, single({ enemy: "bomber", lane: 4 })),
      at(6.5, below(0.5, vee({ enemy: "gnat", count: 5, chasers: 2 }))),
      at(6.5, above(0.5, pincer({ enemy: "interceptor", count: 4, lane: 2, interval: 1.2 }))),
    ]),
    wave("supply-run", [
      at(0, single({ enemy: "freighter", lane: 3 })),
      at(0.5, single({ enemy: "tank", lane: 6 })),
      at(2.5, single({ enemy: "patroller", lane: 5 })),
      at(3.5, single({ enemy: "launcher", lane: 2 })),
      at(6.5, column({ enemy: "scout", count: 6, lane: 7, via: HOOK })),
    ]),
    wave("crossfire", [
      at(0, single({ enemy: "turret", lane: 1 })),
      at(0, single({ enemy: "turret", lane: 7 })),
      at(1, column({ enemy: "gnat", count: 5, lane: 4, path: "sine" })),
      at(2.5, single({ enemy: "launcher", lane: 4 })),
      at(4, pincer({ enemy: "scout", count: 6, lane: 1, via: SWOOP })),
      at(6.5, single({ enemy: "interceptor", lane: 3 })),
      at(7.5, above(0.4, single({ enemy: "interceptor", lane: 5 }))),
    ]),
    wave("canyon-gate", [
      at(0, single({ enemy: "spire", lane: 4 })),
      at(0.5, pincer({ enemy: "stalker", count: 2, lane: 2 })),
      at(2.5, line({ enemy: "tank", count: 2, spacing: 150 })),
      at(4, above(0.4, single({ enemy: "dodger", lane: 4 }))),
      at(5.5, single({ enemy: "bomber", lane: 2, cargo: "needed" })),
      at(7, above(0.6, single({ enemy: "bomber", lane: 6 }))),
      at(7.5, line({ enemy: "gnat", count: 6, spacing: 36, chaserShare: [0.3, 0.8] })),
    ]),
  ],
});
