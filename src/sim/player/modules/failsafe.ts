import { detonate } from "../bomb.ts";
import type { ModuleDefinition } from "../hooks.ts";

export const failsafe: ModuleDefinition = {
  title: "Failsafe",
  summary: "Bombs by itself to save you. Spends them all.",
  icon: `
    ...#####...
    .#########.
    ###########
    ###########
    #...#.#...#
    .#..#.#..#.
    ..#.#.#.#..
    ...##.##...
    ....###....
    ....###....
    ....###....`,
  bombs: -1,
  lastChance(world) {
    const { player } = world;
    if (player.shield || player.bombs === 0) return;
    player.bombs = 0;
    detonate(world);
  },
};
