import { ticks } from "../../field.ts";
import { countOf } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launch, rackOf } from "../launchers.ts";
import { ROCKET_STEP } from "../shots.ts";
import { isDue } from "../stacks.ts";

export const RIPOSTE: Ammunition = {
  style: "feather",
  speed: 420,
  damage: 0.09,
  turn: ROCKET_STEP,
  left: ticks(1.2),
};
/** However many bullets pass, it answers no more often than this, in seconds. */
const RELOAD = 0.3;

export const riposte: UpgradeDefinition = {
  // Translators: A counter-attack, as in fencing.
  title: "Riposte",
  summary: "Near misses fire back.",
  icon: `
    .......#...
    ......###..
    .....#####.
    .##....#...
    ####...#...
    ####...#...
    .##....#...
    .......#...
    .#....##...
    .##..##....
    ..####.....`,
  deck: 1,
  most: 3,
  flying(world, stack) {
    if (isDue(stack, RELOAD, countOf(world, "nearMiss") > 0))
      launch(world, world.player, RIPOSTE, fan(2 * stack.picks, 60 / stack.picks));
  },
  marks: rackOf(RIPOSTE),
};
