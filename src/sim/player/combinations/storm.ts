import { between } from "../../math/random.ts";
import { distanceFlown } from "../flying.ts";
import { zap } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { targetsIn } from "../shots.ts";
import { fills } from "../stacks.ts";

/** So many px of flying bring a bolt down on each of up to `most` enemies. One enemy may take two. */
const STRIKE = { distance: 110, most: 4, damage: 0.22 };
/** How far to the side of its target a bolt may start, in px. */
const SLANT = 40;

export const storm: CombinationDefinition = {
  title: "Storm",
  summary: "Keep moving to call down bolts.",
  icon: `
    ...####....
    .########..
    ###########
    ###########
    .#########.
    ...........
    ..##...##..
    .##...##...
    .###..###..
    ..#....#...
    .#....#....`,
  needs: ["arc", "dynamo"],
  flying(world, stack, firing) {
    const targets = targetsIn(world);
    if (!fills(stack, distanceFlown(world) / STRIKE.distance, firing && targets.length > 0)) return;
    for (const enemy of [...targets, ...targets].slice(0, STRIKE.most))
      zap(world, { x: enemy.x + between(world, -SLANT, SLANT), y: 0 }, enemy, STRIKE.damage);
  },
};
