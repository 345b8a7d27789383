import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import { UP } from "../../math/trig.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, launch } from "../launchers.ts";
import { ROCKET_STEP } from "../shots.ts";
import { isDue } from "../stacks.ts";

/** In px from the plane. A bullet that would have missed spends it too. */
const RADIUS = 22;
/** For one pick. */
const REGROW_SECONDS = 20;
const RETURNED: Ammunition = {
  style: "dart",
  speed: 420,
  damage: 0.5,
  size: 2,
  turn: ROCKET_STEP,
  pierces: 2,
  left: ticks(2),
};

export const deflector: UpgradeDefinition = {
  title: "Deflector",
  summary: "Turns one shot back, then regrows.",
  icon: `
    ...#####...
    .#########.
    ###.....###
    ##.......##
    #....#....#
    .....#.....
    ....###....
    ..#######..
    .#########.
    .....#.....
    ....###....`,
  deck: 1,
  most: 2,
  flying(world, stack) {
    const { player, bullets, events } = world;
    const bullet = bullets.find((each) => each.y < player.y && distance(each, player) <= RADIUS);
    if (!isDue(stack, REGROW_SECONDS / stack.picks, !!bullet) || !bullet) return;
    retain(bullets, (each) => each !== bullet);
    events.push({ type: "blast", x: bullet.x, y: bullet.y, radius: RADIUS / 2 });
    launch(world, bullet, RETURNED, [UP]);
  },
  marks: (_world, { picks, charge }) => [{ type: "plates", count: picks, radius: RADIUS, share: charge }],
};
