/** Moves the things that fly with an upgraded plane, and the enemies that they drag about. */
import { kindIn } from "../game-content.ts";
import { distance } from "../math/geometry.ts";
import type { Enemy, Mover, Point, World } from "../world.ts";
import { isTarget } from "./shots.ts";

export const restingAt = ({ x, y }: Point): Mover => ({ x, y, vx: 0, vy: 0 });

/** Adds to a list, at the plane, until it has so many. */
export function muster({ player }: World, things: Mover[], count: number): Mover[] {
  while (things.length < count) things.push(restingAt(player));
  return things;
}

/** Closes a share of the gap to a goal, at no more than `most` px a tick. */
export function glide(thing: Mover, goal: Point, share: number, most = Number.POSITIVE_INFINITY): void {
  const step = Math.min(share, most / Math.max(1, distance(thing, goal)));
  thing.vx = (goal.x - thing.x) * step;
  thing.vy = (goal.y - thing.y) * step;
  thing.x += thing.vx;
  thing.y += thing.vy;
}

/** Whether an enemy can be dragged or frozen: an ordinary aircraft that is not on its way out, and has no beam lit. */
export function isLight(world: World, enemy: Enemy): boolean {
  const { layer, role } = kindIn(world, enemy.kind);
  const isBusy = enemy.dismissed || world.beams.some(({ owner }) => owner === enemy.id);
  return isTarget(enemy) && layer === "air" && (role === "fodder" || role === "regular") && !isBusy;
}

/** Moves an enemy up to `speed` px towards a point, on top of its own flying. */
export function drag(enemy: Enemy, goal: Point, speed: number): void {
  const { vx, vy } = enemy;
  glide(enemy, goal, 1, speed);
  enemy.vx += vx;
  enemy.vy += vy;
}
