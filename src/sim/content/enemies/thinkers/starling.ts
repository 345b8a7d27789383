import { type Enemy, enemy, guns, minds, moves, traits, type World } from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";

const isLastOfFlock = (self: Enemy, { enemies }: World): boolean =>
  !enemies.some(({ kind, squad, hp }) => kind === self.kind && squad === self.squad && hp > 0);

export const starling = enemy({
  // Translators: One of a flock of planes, named after the bird.
  name: "starling",
  thinks: "The flock parts round your fire. Left alone, it closes into a ball, too tight to dodge.",
  beat: "Aim away until it is ringed. Then cut back, and rake it.",
  role: "fodder",
  hp: [4, 7],
  size: [14, 14],
  points: 80,
  stay: 13,
  mind: minds.flock({
    wheel: [
      moves.flock(),
      moves.part(),
      guns.single({ meanDelay: [8, 3], deviation: 1, bulletSpeed: [70, 130], accuracy: [0.5, 0.85] }),
    ],
    mass: [
      moves.flock({ speed: 36, separation: 13, alignment: 0.1, cohesion: 1 }),
      // Translators: As a hunter bags birds.
      traits.bounty(outwitting("bagged", "Flock bagged", 1.5), isLastOfFlock),
    ],
    seconds: [3, 2.2],
  }),
});
