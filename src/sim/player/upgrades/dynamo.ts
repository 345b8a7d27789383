import { ticks } from "../../field.ts";
import { distanceFlown } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launch, rackOf } from "../launchers.ts";
import { ROCKET_STEP } from "../shots.ts";
import { fills } from "../stacks.ts";

const SPARK: Ammunition = { style: "spark", speed: 330, damage: 0.075, turn: ROCKET_STEP, left: ticks(1.5) };
/** The px that must be flown for each throw. */
const DISTANCE = 80;

export const dynamo: UpgradeDefinition = {
  title: "Dynamo",
  summary: "Keep moving to throw sparks.",
  icon: `
    .......###.
    ......###..
    ###..###...
    ....###....
    ##.#######.
    ...######..
    ###..###...
    ....###....
    ##..##.....
    ...##......
    ...#.......`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    if (fills(stack, distanceFlown(world) / DISTANCE, firing))
      launch(world, world.player, SPARK, fan(stack.picks, 70));
  },
  marks: rackOf(SPARK),
};
