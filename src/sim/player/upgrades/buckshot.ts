import { ticks } from "../../field.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, fan, launch, nearestTarget, rackOf } from "../launchers.ts";
import { isDue } from "../stacks.ts";

const PELLET: Ammunition = { style: "pellet", speed: 480, damage: 0.032, left: ticks(0.38) };
/** In px. */
const REACH = 170;

export const buckshot: UpgradeDefinition = {
  title: "Buckshot",
  summary: "Blasts what comes close.",
  icon: `
    #..#.#.#..#
    ...........
    .#..#.#..#.
    ...........
    ..#..#..#..
    ...........
    ...#.#.#...
    ...........
    ...#####...
    ....###....
    ....###....`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    const { player } = world;
    const target = nearestTarget(world, player, REACH);
    const pellets = 1 + 4 * stack.picks;
    if (isDue(stack, 0.7, firing && !!target) && target)
      launch(world, player, PELLET, fan(pellets, 32 / pellets, aimAt(player, target, PELLET)));
  },
  marks: rackOf(PELLET),
};
