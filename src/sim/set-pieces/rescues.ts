/** Someone stranded below is winched up while the plane stays over them. */
import { HEIGHT, ticks } from "../field.ts";
import { distance } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import { dropPickup } from "../player/pickups.ts";
import { payFeat } from "../player/score.ts";
import type { World } from "../world.ts";

/** How near the plane must stay, in px, and for how long in all. */
export const RESCUE_RADIUS = 24;
const LIFT_TICKS = ticks(1.2);
const RESCUE = { name: "rescue", title: "Rescued", points: 1500 };

export function updateRescues(world: World): void {
  const { player, rescues } = world;
  if (rescues.length === 0) return;
  retain(rescues, (rescue) => {
    rescue.y += world.scrollStep;
    if (player.respawnTicks === 0 && distance(player, rescue) <= RESCUE_RADIUS)
      rescue.lifted += 1 / LIFT_TICKS;
    if (rescue.lifted < 1) return rescue.y < HEIGHT + RESCUE_RADIUS;
    payFeat(world, RESCUE, rescue);
    dropPickup(world, "shield", rescue);
    return false;
  });
}
