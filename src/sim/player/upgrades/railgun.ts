import { UP } from "../../math/trig.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, EVERYTHING, launch, rackOf, shotsOf } from "../launchers.ts";
import { isDue } from "../stacks.ts";

export const SLUG: Ammunition = { style: "slug", speed: 840, damage: 0.045, pierces: EVERYTHING };
/** What multiplies its damage in each tick of its flight. That is fivefold over three quarters of the screen. */
const GAIN = 1.08;
/** Its half width for each pick, in px. */
const RADIUS = 4;

export const railgun: UpgradeDefinition = {
  title: "Railgun",
  summary: "A slug that hits harder from afar.",
  icon: `
    .....#.....
    ....###....
    ....###....
    ....###....
    ...........
    ..#..#..#..
    ..#.....#..
    ..#..#..#..
    ..#.....#..
    .##..#..##.
    .#########.`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    const { picks } = stack;
    const slug = { ...SLUG, damage: SLUG.damage * picks, radius: RADIUS * picks, size: picks - 1 };
    if (isDue(stack, 1.5, firing)) launch(world, world.player, slug, [UP]);
  },
  shotsMoved(world) {
    for (const slug of shotsOf(world, SLUG)) slug.damage *= GAIN;
  },
  marks: rackOf(SLUG),
};
