import { enemy, guns, inPhases, minds, traits } from "../../../ai/index.ts";
import { wingmate } from "../../enemies/fighters.ts";
import { eachSide, MIDBOSS } from "../frame.ts";
import { gunpod } from "../parts.ts";

export const warden = enemy({
  ...MIDBOSS,
  name: "warden",
  thinks: "The best of the squad leaders, with the guns of a bomber.",
  beat: "Thin out its squad, and it falls back where you can reach it.",
  hp: [520, 880],
  size: [58, 36],
  mounts: eachSide(gunpod, 22, 0),
  mind: minds.leader({
    wingmate: wingmate.name,
    escorts: [4, 6],
    habits: [
      traits.phases({ phases: 2 }),
      guns.burst({
        aim: "leading",
        beats: [2, 5],
        windUp: 0.5,
        meanDelay: [3, 1.6],
        bulletSpeed: [100, 180],
        bullet: "dart",
      }),
      inPhases(
        [2],
        guns.ring({ bullets: [12, 28], meanDelay: [2.6, 1.2], bulletSpeed: [60, 115], accuracy: 0.7 }),
      ),
    ],
  }),
});
