import { UP } from "../../math/trig.ts";
import { blast } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, launch, rackOf } from "../launchers.ts";
import { isDue } from "../stacks.ts";

export const MINE: Ammunition = { style: "mine", speed: 60, damage: 0.02, radius: 14 };
const BURST = { radius: 28, damage: 0.09 };
/** Between two mines, for one pick. */
const SECONDS = 1.6;

export const mines: UpgradeDefinition = {
  title: "Mines",
  summary: "Leaves mines that float upwards.",
  icon: `
    .....#.....
    .#...#...#.
    ..#######..
    ..#######..
    ..##...##..
    ####...####
    ..##...##..
    ..#######..
    ..#######..
    .#...#...#.
    .....#.....`,
  deck: 2,
  most: 3,
  flying(world, stack, firing) {
    if (isDue(stack, SECONDS / stack.picks, firing)) launch(world, world.player, MINE, [UP]);
  },
  hit(world, _stack, shot) {
    if (shot.style === MINE.style) blast(world, shot, BURST.radius, BURST.damage);
  },
  marks: rackOf(MINE),
};
