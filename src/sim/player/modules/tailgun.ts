import { barrel } from "../../content/weapons.ts";
import type { ModuleDefinition } from "../hooks.ts";

/** Their damage is in seconds of the plane's own fire. */
const BARRELS = [-90, -150, 180, 150, 90].map((degrees) =>
  barrel("wingman", 0.07, { degrees, speed: 360, every: 2 }),
);

export const tailgun: ModuleDefinition = {
  title: "Tail gun",
  summary: "Fires behind and aside. Less ahead.",
  icon: `
    .....#.....
    ....###....
    ..#######..
    #.#######.#
    ....###....
    ...#####...
    ...........
    ..#..#..#..
    .#...#...#.
    #....#....#
    .....#.....`,
  firepower: 0.85,
  guns({ player }, _memory, { fire, strength }) {
    for (const each of BARRELS) fire(player, each, strength);
  },
};
