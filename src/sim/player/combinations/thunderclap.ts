import { blast } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { shotsOf } from "../launchers.ts";
import { isEvery } from "../stacks.ts";
import { SLUG } from "../upgrades/railgun.ts";

/** One every so many seconds of the slug's flight. */
const BOOM = { seconds: 0.05, radius: 30, damage: 0.2 };

export const thunderclap: CombinationDefinition = {
  title: "Thunderclap",
  summary: "The slug leaves a wake of blasts.",
  icon: `
    .....#.....
    ....###....
    .....#.....
    ...#.#.#...
    ..#..#..#..
    ...#.#.#...
    .....#.....
    .##..#..##.
    #....#....#
    .##..#..##.
    ...#####...`,
  needs: ["railgun", "flak"],
  shotsMoved(world) {
    if (isEvery(world, BOOM.seconds))
      for (const slug of shotsOf(world, SLUG)) blast(world, slug, BOOM.radius, BOOM.damage);
  },
};
