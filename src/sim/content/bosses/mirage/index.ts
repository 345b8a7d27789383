import { enemy, guns, moves, on, traits, when } from "../../../ai/index.ts";
import { BOSS, eachSide } from "../frame.ts";
import { engine, gunpod } from "../parts.ts";

export const mirage = enemy({
  ...BOSS,
  name: "mirage",
  thinks: "Dodges your fire as the small ones do, and answers with leading shots.",
  beat: "Tire it out, or shoot off its engines to shorten its sidestep.",
  hp: [1300, 2100],
  size: [88, 34],
  mounts: [...eachSide(engine, 18, -14), ...eachSide(gunpod, 36, -2)],
  mind: {
    habits: [
      traits.phases(),
      moves.dodge({
        sidestep: 70,
        dodgeSpeed: 200,
        warning: 0.3,
        cooldown: 0.9,
        stamina: [2, 4],
        recovery: 0.2,
      }),
      traits.needsEngines(engine.name),
    ],
    states: {
      fence: {
        does: [
          moves.keepDepth({ depth: 86, drift: 0 }),
          guns.fan({
            aim: "leading",
            bullets: [2, 5],
            spacing: 18,
            beats: [2, 3],
            meanDelay: [2.4, 1.2],
            bulletSpeed: [85, 155],
            bullet: "dart",
          }),
        ],
        exits: [on(when.reachedPhase(2), "shimmer")],
      },
      shimmer: {
        does: [
          moves.keepDepth({ depth: 100, drift: 0 }),
          guns.ring({
            bullets: [12, 26],
            beats: [1, 3],
            beatDelay: 0.3,
            twist: 7,
            meanDelay: [2.2, 1.2],
            bulletSpeed: [60, 115],
            accuracy: 0.9,
          }),
        ],
        exits: [on(when.reachedPhase(3), "sandstorm")],
      },
      sandstorm: {
        does: [
          moves.keepDepth({ depth: 88, drift: 14 }),
          guns.fan({
            bullets: [3, 6],
            spacing: 30,
            beats: [4, 9],
            beatDelay: 0.2,
            twist: 5,
            meanDelay: [2, 0.9],
            bulletSpeed: [65, 120],
            accuracy: 0.7,
          }),
          guns.burst({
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
