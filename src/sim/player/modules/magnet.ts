import type { ModuleDefinition } from "../hooks.ts";

export const magnet: ModuleDefinition = {
  title: "Magnet",
  summary: "Pulls loot from afar. One bomb fewer.",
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
  bombs: -1,
  magnet: 1.6,
};
