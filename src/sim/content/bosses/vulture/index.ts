import { enemy, guns, inPhases, moves, traits } from "../../../ai/index.ts";
import { eachSide, MIDBOSS } from "../frame.ts";
import { silo } from "../parts.ts";

export const vulture = enemy({
  ...MIDBOSS,
  name: "vulture",
  thinks: "Creeps over you and rakes the ground below it.",
  beat: "Hit it, and slide out from under it when it glows.",
  hp: [640, 920],
  size: [56, 34],
  mounts: eachSide(silo, 18, 10),
  mind: {
    habits: [traits.phases({ phases: 2 })],
    states: {
      fight: {
        does: [
          moves.keepDepth({ depth: 84, drift: [18, 40] }),
          inPhases(
            [1],
            guns.fan({
              aim: "straight",
              bullets: 3,
              spacing: 7,
              beats: [3, 7],
              windUp: 0.7,
              meanDelay: [3, 1.6],
              bulletSpeed: [100, 170],
              bullet: "dart",
            }),
          ),
          inPhases(
            [2],
            guns.fan({
              bullets: [3, 6],
              spacing: [26, 17],
              beats: [2, 5],
              beatDelay: 0.25,
              twist: 6,
              meanDelay: [2.6, 1.3],
              bulletSpeed: [70, 125],
            }),
          ),
        ],
      },
    },
  },
});
