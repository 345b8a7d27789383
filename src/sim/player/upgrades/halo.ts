import { countOf } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { giveSupply } from "../pickups.ts";
import { fills } from "../stacks.ts";

/** The stars that a shield takes, for one pick. */
const STARS = 190;

export const halo: UpgradeDefinition = {
  title: "Halo",
  summary: "The stars you catch build a shield.",
  icon: `
    ...#####...
    .##.....##.
    .#...#...#.
    #....#....#
    #.#######.#
    #..#####..#
    #...###...#
    #..##.##..#
    .#.#...#.#.
    .##.....##.
    ...#####...`,
  deck: 4,
  most: 2,
  flying(world, stack) {
    if (fills(stack, (stack.picks * countOf(world, "star")) / STARS, !world.player.shield))
      giveSupply(world, "shield");
  },
  marks: (world, stack) => [
    { type: "gauge", share: stack.charge, supply: "shield" },
    { type: "things", look: "halo", at: [world.player], scale: stack.picks },
  ],
};
