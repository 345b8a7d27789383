/** Each has two phases, and leaves if it is not shot down in time. */
import { type Behaviour, type Blueprint, enemy, guns, inPhases, moves, traits } from "../../ai/index.ts";
import { eachSide, MIDBOSS, onCentre } from "./frame.ts";
import { bay, cannon, gunpod, silo } from "./parts.ts";

const twoPhases = (move: Behaviour, first: Behaviour, second: Behaviour): Blueprint => ({
  habits: [traits.phases({ phases: 2 })],
  states: { fight: { does: [move, inPhases([1], first), inPhases([2], second)] } },
});

export const zeppelin = enemy({
  ...MIDBOSS,
  name: "zeppelin",
  thinks: "Hangs in place behind its drones and winds out spirals.",
  beat: "Wreck the bay on its nose, then walk round with the spiral.",
  hp: [520, 880],
  size: [44, 84],
  mounts: [...eachSide(gunpod, 22, 10), ...onCentre(bay, 30)],
  mind: twoPhases(
    moves.sway({ depth: 94, swing: 30, speed: 40 }),
    guns.spiral({ arms: [2, 4], meanDelay: [2.6, 1.2], bulletSpeed: [55, 105] }),
    guns.spiral({ arms: [3, 6], twist: -11, meanDelay: [2.2, 0.9], bulletSpeed: [60, 110] }),
  ),
});

export const narwhal = enemy({
  ...MIDBOSS,
  name: "narwhal",
  thinks: "Lays walls of fire, and leads its shots once it is hurt.",
  beat: "Take each gap early, and do not drift in a straight line.",
  layer: "water",
  hp: [480, 760],
  size: [38, 96],
  mounts: [...onCentre(cannon, 30), ...onCentre(silo, -30)],
  mind: twoPhases(
    moves.sway({ depth: 100, swing: 30, speed: 40 }),
    guns.wall({ gap: [84, 54], stray: [35, 65], meanDelay: [3.6, 2.2], bulletSpeed: [60, 100] }),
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
});
