import { enemy, guns, minds, moves, traits } from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";

export const scarab = enemy({
  // Translators: An armoured plane, named after the beetle.
  name: "scarab",
  thinks: "Forms ranks with its shell shut, then opens it and dives, each in its turn.",
  beat: "Get under the one with the arrow, and shoot it as it peels off.",
  role: "fodder",
  hp: [5, 9],
  size: [18, 18],
  points: 120,
  stay: 5,
  mind: minds.formation({
    inRank: [traits.guard({ endurance: 10 })],
    peelSeconds: [0.9, 0.6],
    // Translators: Shot down as it left the ranks.
    peeling: [traits.bounty(outwitting("pickedOff", "Picked off", 0.2))],
    swoop: { speed: [105, 170], turnRate: [70, 130] },
    swooping: [
      guns.fan({
        bullets: [1, 4],
        spacing: 16,
        meanDelay: [1.4, 0.9],
        deviation: 0.1,
        bulletSpeed: [120, 190],
        bullet: "dart",
      }),
    ],
    habits: [moves.inertia({ acceleration: 700 })],
  }),
});
