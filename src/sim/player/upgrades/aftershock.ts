import { ticks } from "../../field.ts";
import { countOf } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, launch, rackOf, ring } from "../launchers.ts";
import { isEvery } from "../stacks.ts";

const ROCKET: Ammunition = { style: "rocket", speed: 300, damage: 0.09, left: ticks(2) };
/** How long the rockets go on for each pick, and the time between two pairs, in seconds. */
const RAIN = { lasts: 5, every: 0.3 };

export const aftershock: UpgradeDefinition = {
  title: "Aftershock",
  summary: "One more bomb. Bombs rain rockets.",
  icon: `
    ..#..#..#..
    #..#...#..#
    .#.......#.
    ....###....
    ...#####...
    ##.#####.##
    ...#####...
    ....###....
    .#.......#.
    #..#...#..#
    ..#..#..#..`,
  deck: 3,
  most: 2,
  bombs: 1,
  flying(world, stack) {
    const spent = 1 / ticks(RAIN.lasts * stack.picks);
    stack.charge = countOf(world, "bomb") > 0 ? 1 : Math.max(0, stack.charge - spent);
    if (stack.charge > 0 && isEvery(world, RAIN.every))
      launch(world, world.player, ROCKET, ring(2, world.tick));
  },
  marks: (world, { picks }) => rackOf(ROCKET)(world, { picks, charge: Math.min(1, world.player.bombs) }),
};
