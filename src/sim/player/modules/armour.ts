import type { ModuleDefinition } from "../hooks.ts";

export const armour: ModuleDefinition = {
  title: "Armour",
  summary: "One more heart. Weaker guns.",
  icon: `
    .###...###.
    #####.#####
    ###########
    #####.#####
    ####...####
    #####.#####
    .#########.
    ..#######..
    ...#####...
    ....###....
    .....#.....`,
  hp: 1,
  firepower: 0.8,
};
