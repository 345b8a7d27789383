import { WIDTH } from "../../field.ts";
import { retain } from "../../math/lists.ts";
import { sideOf } from "../../math/scalar.ts";
import type { Mover } from "../../world.ts";
import { countOf } from "../flying.ts";
import { blast } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { nearestTarget } from "../launchers.ts";
import { isDue, isEvery } from "../stacks.ts";

/** `speed` is in px a tick. It comes every so many seconds, and at once when the plane bombs. */
const PASS = { seconds: 3, speed: 3 };
const STICK = { seconds: 0.15, radius: 28, damage: 0.3 };

export const airRaid: CombinationDefinition<{ bombers: Mover[] }> = {
  title: "Air raid",
  summary: "A bomber makes pass after pass.",
  icon: `
    .....#.....
    ....###....
    ###########
    .#########.
    .....#.....
    ....###....
    ...........
    .#...#...#.
    .#...#...#.
    ...........
    .#...#...#.`,
  needs: ["bombBay", "aftershock"],
  fitted: () => ({ bombers: [] }),
  flying(world, memory, firing) {
    const { bombers } = memory;
    const target = nearestTarget(world, world.player);
    if (countOf(world, "bomb") > 0) memory.charge = 1;
    if (isDue(memory, PASS.seconds, firing && !!target) && target) {
      const side = sideOf(target.x - WIDTH / 2);
      bombers.push({ x: (WIDTH * (1 + side)) / 2, y: target.y, vx: -side * PASS.speed, vy: 0 });
    }
    for (const bomber of bombers) {
      bomber.x += bomber.vx;
      if (isEvery(world, STICK.seconds)) blast(world, bomber, STICK.radius, STICK.damage);
    }
    retain(bombers, ({ x }) => x >= 0 && x <= WIDTH);
  },
  marks: (_world, { bombers }) => [{ type: "things", look: "bomber", at: bombers }],
};
