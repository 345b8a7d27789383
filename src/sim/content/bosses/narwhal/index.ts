import { enemy, guns, inPhases, moves, traits } from "../../../ai/index.ts";
import { MIDBOSS, onCentre } from "../frame.ts";
import { cannon, silo } from "../parts.ts";

export const narwhal = enemy({
  ...MIDBOSS,
  name: "narwhal",
  thinks: "Lays walls of fire, and leads its shots once it is hurt.",
  beat: "Take each gap early, and do not drift in a straight line.",
  layer: "water",
  hp: [480, 760],
  size: [38, 96],
  mounts: [...onCentre(cannon, 30), ...onCentre(silo, -30)],
  mind: {
    habits: [traits.phases({ phases: 2 })],
    states: {
      fight: {
        does: [
          moves.sway({ depth: 100, swing: 30, speed: 40 }),
          inPhases(
            [1],
            guns.wall({ gap: [84, 54], stray: [35, 65], meanDelay: [3.6, 2.2], bulletSpeed: [60, 100] }),
          ),
          inPhases(
            [2],
            guns.fan({
              aim: "leading",
              bullets: [3, 5],
              spacing: 20,
              beats: [2, 4],
              meanDelay: [2.4, 1.1],
              bulletSpeed: [80, 150],
              bullet: "dart",
            }),
          ),
        ],
      },
    },
  },
});
