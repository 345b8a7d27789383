import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { isDue } from "../stacks.ts";

/** In px from the plane. A bullet that would have missed spends it too. */
const RADIUS = 22;
/** For one pick. */
const REGROW_SECONDS = 20;

export const deflector: UpgradeDefinition = {
  title: "Deflector",
  summary: "A plate stops one shot, then regrows.",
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
  flying({ player, bullets, events }, stack) {
    const bullet = bullets.find((each) => each.y < player.y && distance(each, player) <= RADIUS);
    if (!isDue(stack, REGROW_SECONDS / stack.picks, !!bullet) || !bullet) return;
    retain(bullets, (each) => each !== bullet);
    events.push({ type: "blast", x: bullet.x, y: bullet.y, radius: RADIUS / 2 });
  },
  marks: (_world, { picks, charge }) => [{ type: "plates", count: picks, radius: RADIUS, share: charge }],
};
