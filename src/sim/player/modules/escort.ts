import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import type { ModuleDefinition } from "../hooks.ts";
import { grant, isUseful } from "../pickups.ts";

/** How near a wingman a bullet is stopped, in px. */
const REACH = 7;

export const escort: ModuleDefinition = {
  title: "Escort",
  summary: "Wingmen that stop bullets. Weaker guns.",
  icon: `
    .....#.....
    .....#.....
    ...#####...
    ..#######..
    .....#.....
    ....###....
    .#.......#.
    .#.......#.
    ###.....###
    ###.....###
    .#.......#.`,
  firepower: 0.85,
  lifeBegins(world) {
    while (isUseful("wingman", world)) grant("wingman", world);
  },
  flying({ player, bullets }) {
    for (const wingman of player.wingmen) retain(bullets, (bullet) => distance(bullet, wingman) > REACH);
  },
};
