import { zap } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { nearestTarget, rackOf } from "../launchers.ts";
import { isGunfire, targetsIn } from "../shots.ts";
import { fills, isDue } from "../stacks.ts";

/** It leaps `reach` px at most, and twice for each pick. Its damage to the first enemy is for each pick too. */
const BOLT = { seconds: 0.8, reach: 90, damage: 0.03 };

export const arc: UpgradeDefinition = {
  // Translators: An electric arc.
  title: "Arc",
  summary: "Hits leap on as lightning.",
  icon: `
    ###........
    ###..#.....
    ###.###....
    ..#.#.##...
    ...##..#...
    ...#..##...
    ......#....
    .....##.#..
    .....####..
    ........###
    ........###`,
  deck: 1,
  most: 3,
  flying: (_world, stack) => void isDue(stack, BOLT.seconds, false),
  hit(world, stack, shot, enemy) {
    if (!isGunfire(shot) || !fills(stack, 0)) return;
    zap(world, world.player, enemy, BOLT.damage * stack.picks);
    const struck = [enemy];
    for (let from = enemy; struck.length <= 2 * stack.picks; ) {
      const others = targetsIn(world).filter((each) => !struck.includes(each));
      const next = nearestTarget(world, from, BOLT.reach, others);
      if (!next) return;
      zap(world, from, next, BOLT.damage);
      struck.push(next);
      from = next;
    }
  },
  marks: rackOf({ style: "spark" }),
};
