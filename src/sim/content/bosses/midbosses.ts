/** Each has two phases, and leaves if it is not shot down in time. */
import { type Behaviour, type Blueprint, enemy, guns, inPhases, moves, traits } from "../../ai/index.ts";
import { eachSide, MIDBOSS, onCentre } from "./frame.ts";
import { bay, cannon, gunpod, silo } from "./parts.ts";

const twoPhases = (move: Behaviour, first: Behaviour, second: Behaviour): Blueprint => ({
  habits: [traits.phases({ phases: 2 })],
  states: { fight: { does: [move, inPhases([1], first), inPhases([2], second)] } },
});

export const pelican = enemy({
  ...MIDBOSS,
  name: "pelican",
  thinks: "Swings from side to side throwing fans, then rings once it is hurt.",
  beat: "Shoot off its gun pods, then swing with it.",
  hp: [340, 660],
  size: [64, 28],
  mounts: eachSide(gunpod, 22, 4),
  mind: twoPhases(
    moves.sway({ depth: 86, swing: 60, speed: 45 }),
    guns.fan({
      bullets: [3, 7],
      spacing: [24, 14],
      meanDelay: [2.6, 1.3],
      bulletSpeed: [65, 120],
      accuracy: 0.85,
      bullet: "large",
    }),
    guns.ring({ bullets: [10, 26], meanDelay: [2.2, 1], bulletSpeed: [60, 115], accuracy: 0.8 }),
  ),
});

export const vulture = enemy({
  ...MIDBOSS,
  name: "vulture",
  thinks: "Creeps over you and rakes the ground below it.",
  beat: "Hit it, and slide out from under it when it glows.",
  hp: [640, 920],
  size: [56, 34],
  mounts: eachSide(silo, 18, 10),
  mind: twoPhases(
    moves.keepDepth({ depth: 84, drift: [18, 40] }),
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
