import type { ModuleDefinition } from "../hooks.ts";

export const magnet: ModuleDefinition = {
  title: "Magnet",
  summary: "Pulls loot from afar. Stars pay a third.",
  icon: `
    ###.....###
    ###.....###
    ...........
    ###.....###
    ###.....###
    ###.....###
    ###.....###
    ####...####
    .#########.
    ..#######..
    ....###....`,
  magnet: 2,
  starWorth: 1 / 3,
};
