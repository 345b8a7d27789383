import { detonate } from "../bomb.ts";
import type { ModuleDefinition } from "../hooks.ts";
import { breakChain } from "../score.ts";

export const failsafe: ModuleDefinition = {
  title: "Failsafe",
  summary: "Spends all bombs to save your last heart. Weaker guns.",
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
  firepower: 0.85,
  lastChance(world) {
    const { player } = world;
    if (player.shield || player.hp > 1 || player.bombs === 0) return;
    player.bombs = 0;
    // It saves the life, but the plane was still hit.
    breakChain(world);
    detonate(world);
  },
};
