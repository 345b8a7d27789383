/** Each has three phases or more and a mind of its own, and is driven off if it is not shot down in time. */
import { inPhases } from "../../ai/behaviour.ts";
import { after } from "../../ai/conditions.ts";
import { burst, fan, ring, spiral, wall } from "../../ai/guns/volleys.ts";
import { on } from "../../ai/mind.ts";
import { hunterMind } from "../../ai/minds/tiers.ts";
import { axisChase } from "../../ai/movement/axis.ts";
import { dodge } from "../../ai/movement/dodge.ts";
import { lookRound, patrol } from "../../ai/movement/patrol.ts";
import { keepDepth, sway } from "../../ai/movement/station.ts";
import { needsEngines, needsRadar, phases, reachedPhase } from "../../ai/support/boss.ts";
import { summon } from "../../ai/support/summon.ts";
import { enemy } from "../../enemies/kind.ts";
import { BOSS, eachSide, onCentre } from "./frame.ts";

export const albatross = enemy({
  ...BOSS,
  name: "albatross",
  thinks: "Fans, then walls, then everything it has left.",
  beat: "Each engine you shoot off slows its swing.",
  hp: [900, 2000],
  size: [132, 36],
  mounts: [...eachSide("engine", 24, 8), ...eachSide("gunpod", 48, 2)],
  mind: {
    habits: [phases(), needsEngines()],
    states: {
      cruise: {
        does: [
          sway({ depth: 96, swing: 36, speed: 42 }),
          fan({
            bullets: [4, 9],
            spacing: [22, 13],
            beats: [1, 3],
            beatDelay: 0.4,
            meanDelay: [2.4, 1.3],
            bulletSpeed: [65, 120],
            accuracy: 0.85,
            bullet: "large",
          }),
        ],
        exits: [on(reachedPhase(2), "barrage")],
      },
      barrage: {
        does: [
          sway({ depth: 88, swing: 20, speed: 42 }),
          wall({ gap: [84, 48], stray: [35, 70], meanDelay: [3.2, 1.7], bulletSpeed: [58, 100] }),
          burst({
            beats: [1, 4],
            meanDelay: [3.5, 1.6],
            bulletSpeed: [80, 150],
            accuracy: [0.6, 0.9],
            bullet: "dart",
          }),
        ],
        exits: [on(reachedPhase(3), "burning")],
      },
      burning: {
        does: [
          sway({ depth: 104, swing: 44, speed: 60 }),
          spiral({ arms: [2, 5], meanDelay: [1.8, 0.7], bulletSpeed: [58, 110] }),
          fan({ bullets: [1, 3], meanDelay: [3, 1.5], bulletSpeed: [75, 135], bullet: "large" }),
        ],
      },
    },
  },
});

export const mirage = enemy({
  ...BOSS,
  name: "mirage",
  thinks: "Dodges your fire as the small ones do, and answers with leading shots.",
  beat: "Tire it out, or shoot off its engines to shorten its sidestep.",
  hp: [1300, 2100],
  size: [88, 34],
  mounts: [...eachSide("engine", 18, -14), ...eachSide("gunpod", 36, -2)],
  mind: {
    habits: [
      phases(),
      dodge({ sidestep: 70, dodgeSpeed: 200, warning: 0.3, cooldown: 0.9, stamina: [2, 4], recovery: 0.2 }),
      needsEngines(),
    ],
    states: {
      fence: {
        does: [
          keepDepth({ depth: 86, drift: 0 }),
          fan({
            aim: "leading",
            bullets: [2, 5],
            spacing: 18,
            beats: [2, 3],
            meanDelay: [2.4, 1.2],
            bulletSpeed: [85, 155],
            bullet: "dart",
          }),
        ],
        exits: [on(reachedPhase(2), "shimmer")],
      },
      shimmer: {
        does: [
          keepDepth({ depth: 100, drift: 0 }),
          ring({
            bullets: [12, 26],
            beats: [1, 3],
            beatDelay: 0.3,
            twist: 7,
            meanDelay: [2.2, 1.2],
            bulletSpeed: [60, 115],
            accuracy: 0.9,
          }),
        ],
        exits: [on(reachedPhase(3), "sandstorm")],
      },
      sandstorm: {
        does: [
          keepDepth({ depth: 88, drift: 14 }),
          fan({
            bullets: [3, 6],
            spacing: 30,
            beats: [4, 9],
            beatDelay: 0.2,
            twist: 5,
            meanDelay: [2, 0.9],
            bulletSpeed: [65, 120],
            accuracy: 0.7,
          }),
          burst({
            aim: "leading",
            windUp: 0.5,
            beats: [1, 4],
            meanDelay: [3.6, 2],
            bulletSpeed: [110, 190],
            bullet: "dart",
          }),
        ],
      },
    },
  },
});

export const nightowl = enemy({
  ...BOSS,
  name: "nightowl",
  thinks: "Hunts by searchlight. In the dark it can only fire blind.",
  beat: "Keep out of the beam, and shoot off the radar to shorten it.",
  hp: [1300, 2100],
  size: [72, 56],
  mounts: [...onCentre("radar", 34), ...eachSide("gunpod", 26, 10), ...eachSide("silo", 42, 2)],
  mind: hunterMind({
    senses: { sight: 250, attackRange: 195, view: 20, aggression: [0.3, 0.9] },
    habits: [
      phases(),
      needsRadar(),
      inPhases(
        [1, 2],
        ring({
          aim: "straight",
          bullets: [8, 18],
          meanDelay: [4, 2.2],
          bulletSpeed: [55, 95],
          accuracy: 0.3,
        }),
      ),
      inPhases([3], spiral({ aim: "straight", arms: [2, 4], meanDelay: [3, 1.5], bulletSpeed: [55, 95] })),
    ],
    patrol: [
      patrol({ speed: [42, 60], depth: 84, width: 120, height: 36 }),
      lookRound({ sweep: 42, period: 4.5 }),
    ],
    chase: [axisChase({ speed: [34, 55], standOff: 160 })],
    attackSeconds: 1.6,
    attack: [
      inPhases(
        [1],
        burst({
          beats: [3, 7],
          beatDelay: 0.09,
          meanDelay: [1.4, 0.7],
          deviation: 0.1,
          bulletSpeed: [90, 160],
          bullet: "dart",
        }),
      ),
      inPhases(
        [2, 3],
        fan({
          bullets: [3, 5],
          spacing: [22, 15],
          beats: [1, 3],
          beatDelay: 0.2,
          meanDelay: [1.4, 0.8],
          deviation: 0.1,
          bulletSpeed: [75, 135],
          bullet: "large",
        }),
      ),
    ],
  }),
});

export const leviathan = enemy({
  ...BOSS,
  name: "leviathan",
  thinks: "Launches drones, and calls in medics to repair it.",
  beat: "Wreck the bays, and shoot each medic as it comes alongside.",
  layer: "water",
  hp: [1050, 1550],
  size: [84, 120],
  mounts: [...eachSide("bay", 20, 48), ...eachSide("cannon", 38, 20), ...eachSide("gunpod", 38, -20)],
  mind: {
    habits: [phases(), summon("medic", { interval: [13, 9], cap: [1, 2], stock: 5 })],
    states: {
      launch: {
        does: [sway({ depth: 104, swing: 12, speed: 40 })],
        exits: [on(reachedPhase(2), "broadside"), on(after({ seconds: 20 }), "broadside")],
      },
      broadside: {
        does: [
          sway({ depth: 104, swing: 14, speed: 30 }),
          wall({ gap: [84, 56], stray: [35, 60], meanDelay: [4.5, 2.8], bulletSpeed: [55, 95] }),
        ],
        exits: [on(reachedPhase(3), "lastStand")],
      },
      lastStand: {
        does: [
          sway({ depth: 108, swing: 14, speed: 30 }),
          summon("drone", { interval: [3, 1.4], cap: [2, 4], stock: 30 }),
          ring({
            bullets: [12, 26],
            beats: [2, 4],
            beatDelay: 0.35,
            twist: 6,
            meanDelay: [2.6, 1.2],
            bulletSpeed: [58, 110],
            accuracy: 0.8,
          }),
        ],
      },
    },
  },
});
