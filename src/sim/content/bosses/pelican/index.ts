import { enemy, guns, inPhases, moves, traits } from "../../../ai/index.ts";
import { eachSide, MIDBOSS } from "../frame.ts";
import { gunpod } from "../parts.ts";

export const pelican = enemy({
  ...MIDBOSS,
  name: "pelican",
  thinks: "Swings from side to side throwing fans, then rings once it is hurt.",
  beat: "Shoot off its gun pods, then swing with it.",
  hp: [340, 660],
  size: [64, 28],
  mounts: eachSide(gunpod, 22, 4),
  mind: {
    habits: [traits.phases({ phases: 2 })],
    states: {
      fight: {
        does: [
          moves.sway({ depth: 86, swing: 60, speed: 45 }),
          inPhases(
            [1],
            guns.fan({
              bullets: [3, 7],
              spacing: [24, 14],
              meanDelay: [2.6, 1.3],
              bulletSpeed: [65, 120],
              accuracy: 0.85,
              bullet: "large",
            }),
          ),
          inPhases(
            [2],
            guns.ring({ bullets: [10, 26], meanDelay: [2.2, 1], bulletSpeed: [60, 115], accuracy: 0.8 }),
          ),
        ],
      },
    },
  },
});
