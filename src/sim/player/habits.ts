import { HEIGHT, LANES, laneX } from "../field.ts";
import { sum } from "../math/lists.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { World } from "../world.ts";

/** How much of each tick's velocity goes into the smoothed one. */
const SMOOTHING = 0.15;
/** Slower than this, in px a tick, counts as sitting still. */
const STILL = 0.4;
const FORWARD = HEIGHT * 0.7;

export function watchHabits({ player, habits, enemies }: World): void {
  habits.vx = lerp(habits.vx, player.vx, SMOOTHING);
  habits.vy = lerp(habits.vy, player.vy, SMOOTHING);
  habits.parked = player.vx === 0 && player.vy === 0 ? habits.parked + 1 : 0;
  if (enemies.length === 0 || player.down > 0) return;
  const lane = clamp(Math.round(player.x / laneX(1)), 1, LANES) - 1;
  habits.lanes[lane] = (habits.lanes[lane] ?? 0) + 1;
  if (Math.abs(habits.vx) + Math.abs(habits.vy) < STILL) habits.still++;
  if (player.y < FORWARD) habits.forward++;
}

/** The share of this run's fighting that `count` ticks make up. */
export const shareOfRun = ({ habits }: World, count: number): number =>
  count / Math.max(1, sum(habits.lanes));

/** The lane in which the player has spent longest, and the share of the time spent there. */
export function favouriteLane(world: World): { x: number; share: number } {
  const { lanes } = world.habits;
  const most = Math.max(...lanes);
  return { x: laneX(lanes.indexOf(most) + 1), share: shareOfRun(world, most) };
}
