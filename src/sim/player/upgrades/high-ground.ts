import { ticks } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import { radians } from "../../math/trig.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, launch, rackOf, ring } from "../launchers.ts";
import { fills } from "../stacks.ts";

const FEATHER: Ammunition = {
  style: "feather",
  speed: 260,
  damage: 0.05,
  turn: radians(2),
  left: ticks(0.9),
};
/** It starts to charge above `low`, and at `high` fires every so many seconds. */
const CLIMB = { low: 350, high: 220, seconds: 0.8 };

export const highGround: UpgradeDefinition = {
  title: "High ground",
  summary: "Fly high to loose rings of darts.",
  icon: `
    .....#.....
    ....###....
    ...##.##...
    ..##...##..
    .##..#..##.
    ....###....
    ...##.##...
    ..##...##..
    .##.....##.
    ...........
    ###########`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    const { player, tick } = world;
    const height = clamp((CLIMB.low - player.y) / (CLIMB.low - CLIMB.high), 0, 1);
    if (fills(stack, height / ticks(CLIMB.seconds), firing))
      launch(world, player, FEATHER, ring(3 + 5 * stack.picks, tick));
  },
  marks: rackOf(FEATHER),
};
