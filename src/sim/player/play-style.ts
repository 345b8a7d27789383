/** Keeps count of how the player flies, for enemies that pick their tactics to match. */
import { HEIGHT, LANES, laneX } from "../field.ts";
import { sum } from "../math/lists.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { World } from "../world.ts";

/** How much of each tick's velocity goes into the smoothed one. */
const SMOOTHING = 0.15;
/** Slower than this, in px a tick, counts as sitting still. */
const STILL = 0.4;
const FORWARD = HEIGHT * 0.7;

export const isStill = ({ playStyle: { vx, vy } }: World): boolean => Math.abs(vx) + Math.abs(vy) < STILL;

export function updatePlayStyle(world: World): void {
  const { player, playStyle: style, enemies } = world;
  style.vx = lerp(style.vx, player.vx, SMOOTHING);
  style.vy = lerp(style.vy, player.vy, SMOOTHING);
  style.parked = player.vx === 0 && player.vy === 0 ? style.parked + 1 : 0;
  if (enemies.length === 0 || player.respawnTicks > 0) return;
  const lane = clamp(Math.round(player.x / laneX(1)), 1, LANES) - 1;
  style.lanes[lane] = (style.lanes[lane] ?? 0) + 1;
  if (isStill(world)) style.still++;
  if (player.y < FORWARD) style.forward++;
}

/** The share of this run's fighting that `count` ticks make up. */
const shareOfRun = ({ playStyle: style }: World, count: number): number =>
  count / Math.max(1, sum(style.lanes));

/** The shares of this run's fighting that the player has spent nearly still, and high up the screen. */
export const playStyleOf = (world: World): { still: number; forward: number } => ({
  still: shareOfRun(world, world.playStyle.still),
  forward: shareOfRun(world, world.playStyle.forward),
});

/** The lane in which the player has spent longest, and the share of the time spent there. */
export function favouriteLane(world: World): { x: number; share: number } {
  const { lanes } = world.playStyle;
  const most = Math.max(...lanes);
  return { x: laneX(lanes.indexOf(most) + 1), share: shareOfRun(world, most) };
}
