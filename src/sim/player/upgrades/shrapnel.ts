import { ticks } from "../../field.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, launch, rackOf, ring } from "../launchers.ts";
import { isDue } from "../stacks.ts";

const SHARD: Ammunition = { style: "shard", speed: 240, damage: 0.04, radius: 5, left: ticks(0.45) };

export const shrapnel: UpgradeDefinition = {
  title: "Shrapnel",
  summary: "Kills burst into splinters.",
  icon: `
    .....#.....
    .#...#...#.
    ..#.....#..
    ...........
    ....###....
    ##..###..##
    ....###....
    ...........
    ..#.....#..
    .#...#...#.
    .....#.....`,
  deck: 1,
  most: 3,
  flying: (_world, stack) => void isDue(stack, 0.2, false),
  killed(world, stack, { x, y }) {
    stack.charge = 0;
    launch(world, { x, y }, SHARD, ring(2 + 4 * stack.picks, 0));
  },
  marks: rackOf(SHARD),
};
