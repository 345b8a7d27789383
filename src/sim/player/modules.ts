/** The modules that act by themselves. The rest change a rule where it is written: search for `isFitted`. */
import { ticks } from "../field.ts";
import { distance } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import type { Supply } from "../names.ts";
import type { World } from "../world.ts";
import { isFitted } from "./loadout.ts";
import { grant, isUseful } from "./pickups.ts";

/** So many kills within `reach` px of a damaged plane mend it. */
export const SALVAGE = { reach: 80, kills: 25 };
export const CAPACITOR = { recharge: ticks(50) };
/** How near a wingman a bullet is stopped, in px. */
const ESCORT_REACH = 7;

function supply(world: World, name: Supply): void {
  const { x, y } = world.player;
  grant(name, world);
  world.events.push({ type: "pickup", supply: name, x, y });
}

export function updateModules(world: World): void {
  const { player, bullets, events } = world;
  if (player.modules.length === 0 || player.respawnTicks > 0) return;

  if (isFitted(player, "salvage") && isUseful("repair", world)) {
    for (const event of events) {
      if (event.type === "kill" && distance(event, player) <= SALVAGE.reach) player.salvaged++;
    }
    if (player.salvaged >= SALVAGE.kills) {
      player.salvaged = 0;
      supply(world, "repair");
    }
  }

  if (isFitted(player, "capacitor")) {
    player.unshielded = player.shield ? 0 : player.unshielded + 1;
    if (player.unshielded >= CAPACITOR.recharge) supply(world, "shield");
  }

  if (isFitted(player, "escort")) {
    for (const wingman of player.wingmen)
      retain(bullets, (bullet) => distance(bullet, wingman) > ESCORT_REACH);
  }
}

/** Gives a new plane what its modules bring to each life. */
export function equip(world: World): void {
  const { player } = world;
  if (isFitted(player, "capacitor")) player.shield = true;
  while (isFitted(player, "escort") && isUseful("wingman", world)) grant("wingman", world);
}
