import { enemy, guns, inPhases, minds, moves, traits } from "../../../ai/index.ts";
import { BOSS, eachSide, onCentre } from "../frame.ts";
import { gunpod, radar, silo } from "../parts.ts";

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
