import { ticks } from "../../field.ts";
import { countOf } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launch, rackOf } from "../launchers.ts";
import { ROCKET_STEP, targetsIn } from "../shots.ts";
import { isDue } from "../stacks.ts";

const COMET: Ammunition = { style: "comet", speed: 300, damage: 0.06, turn: ROCKET_STEP, left: ticks(1.6) };
/** It keeps this many stars for when there is something to fire at. */
const MAGAZINE = 30;

export const starShot: UpgradeDefinition<{ stars: number }> = {
  title: "Star shot",
  summary: "Each star you catch is a comet.",
  icon: `
    .......#...
    .......#...
    ....#######
    .....#####.
    ......###..
    ...#.##.##.
    ..#..#...#.
    .#..#......
    #..#..#....
    ..#..#.....
    .#..#......`,
  deck: 1,
  most: 3,
  fitted: () => ({ stars: 0 }),
  flying(world, memory, firing) {
    memory.stars = Math.min(MAGAZINE, memory.stars + countOf(world, "star"));
    if (memory.stars === 0 || !isDue(memory, 0.5, firing && targetsIn(world).length > 0)) return;
    memory.stars--;
    launch(world, world.player, COMET, fan(memory.picks, 40));
  },
  marks: (world, { picks, stars }) => rackOf(COMET)(world, { picks, charge: Math.min(1, stars) }),
};
