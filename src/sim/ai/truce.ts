import { RELOAD_TICKS } from "../content/weapons.ts";
import { ticks } from "../field.ts";
import type { World } from "../world.ts";

/** Stops the fight for a moment: the enemy's bullets go, and the player's guns and the next wave wait. */
export function truce(world: World, seconds: number): void {
  const { player, progress, scroll } = world;
  world.bullets.length = 0;
  player.reload = ticks(seconds);
  progress.heldUntil = Math.max(progress.heldUntil, scroll + progress.scrollStep * ticks(seconds));
}

/** Nothing else keeps the guns waiting for longer than they take to reload. */
export const isTruce = ({ player }: World): boolean => player.reload > RELOAD_TICKS;
