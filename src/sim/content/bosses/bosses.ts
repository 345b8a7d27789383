/** Each has three phases or more and a mind of its own, and is driven off if it is not shot down in time. */
import { enemy, guns, inPhases, minds, moves, on, traits, when } from "../../ai/index.ts";
import { drone } from "../enemies/hazards.ts";
import { medic } from "../enemies/heavies.ts";
import { BOSS, eachSide, onCentre } from "./frame.ts";
import { bay, cannon, gunpod, radar, silo } from "./parts.ts";

export const nightowl = enemy({
  ...BOSS,
  name: "nightowl",
  thinks: "Hunts by searchlight. In the dark it can only fire blind.",
  beat: "Keep out of the beam, and shoot off the radar to shorten it.",
  hp: [1300, 2100],
  size: [72, 56],
  mounts: [...onCentre(radar, 34), ...eachSide(gunpod, 26, 10), ...eachSide(silo, 42, 2)],
  mind: minds.hunter({
    senses: { sight: 250, attackRange: 195, view: 20, aggression: [0.3, 0.9] },
    habits: [
      traits.phases(),
      traits.needsRadar(radar.name),
      inPhases(
        [1, 2],
        guns.ring({
          aim: "straight",
          bullets: [8, 18],
          meanDelay: [4, 2.2],
          bulletSpeed: [55, 95],
          accuracy: 0.3,
        }),
      ),
      inPhases(
        [3],
        guns.spiral({ aim: "straight", arms: [2, 4], meanDelay: [3, 1.5], bulletSpeed: [55, 95] }),
      ),
    ],
    patrol: [
      moves.patrol({ speed: [42, 60], depth: 84, width: 120, height: 36 }),
      moves.lookRound({ sweep: 42, period: 4.5 }),
    ],
    chase: [moves.axisChase({ speed: [34, 55], standOff: 160 })],
    attackSeconds: 1.6,
    attack: [
      inPhases(
        [1],
        guns.burst({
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
        guns.fan({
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
