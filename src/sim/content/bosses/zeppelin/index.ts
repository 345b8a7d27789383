import { enemy, guns, inPhases, moves, traits } from "../../../ai/index.ts";
import { eachSide, MIDBOSS, onCentre } from "../frame.ts";
import { bay, gunpod } from "../parts.ts";

export const zeppelin = enemy({
  ...MIDBOSS,
  name: "zeppelin",
  thinks: "Hangs in place behind its drones and winds out spirals.",
  beat: "Wreck the bay on its nose, then walk round with the spiral.",
  hp: [520, 880],
  size: [44, 84],
  mounts: [...eachSide(gunpod, 22, 10), ...onCentre(bay, 30)],
  mind: {
    habits: [traits.phases({ phases: 2 })],
    states: {
      fight: {
        does: [
          moves.sway({ depth: 94, swing: 30, speed: 40 }),
          inPhases([1], guns.spiral({ arms: [2, 4], meanDelay: [2.6, 1.2], bulletSpeed: [55, 105] })),
          inPhases(
            [2],
            guns.spiral({ arms: [3, 6], twist: -11, meanDelay: [2.2, 0.9], bulletSpeed: [60, 110] }),
          ),
        ],
      },
    },
  },
});
