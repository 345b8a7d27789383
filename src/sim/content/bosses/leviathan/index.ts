import { enemy, guns, moves, on, traits, when } from "../../../ai/index.ts";
import { drone } from "../../enemies/hazards.ts";
import { medic } from "../../enemies/heavies.ts";
import { BOSS, eachSide } from "../frame.ts";
import { bay, cannon, gunpod } from "../parts.ts";

export const leviathan = enemy({
  ...BOSS,
  name: "leviathan",
  thinks: "Launches drones, and calls in medics to repair it.",
  beat: "Wreck the bays, and shoot each medic as it comes alongside.",
  layer: "water",
  hp: [1050, 1550],
  size: [84, 120],
  mounts: [...eachSide(bay, 20, 48), ...eachSide(cannon, 38, 20), ...eachSide(gunpod, 38, -20)],
  mind: {
    habits: [traits.phases(), guns.summon(medic.name, { interval: [13, 9], cap: [1, 2], stock: 5 })],
    states: {
      launch: {
        does: [moves.sway({ depth: 104, swing: 12, speed: 40 })],
        exits: [on(when.reachedPhase(2), "broadside"), on(when.after({ seconds: 20 }), "broadside")],
      },
      broadside: {
        does: [
          moves.sway({ depth: 104, swing: 14, speed: 30 }),
          guns.wall({ gap: [84, 56], stray: [35, 60], meanDelay: [4.5, 2.8], bulletSpeed: [55, 95] }),
        ],
        exits: [on(when.reachedPhase(3), "lastStand")],
      },
      lastStand: {
        does: [
          moves.sway({ depth: 108, swing: 14, speed: 30 }),
          guns.summon(drone.name, { interval: [3, 1.4], cap: [2, 4], stock: 30 }),
          guns.ring({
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
