import type { Mover, Point } from "../world.ts";
import { clamp } from "./scalar.ts";
import { atan2 } from "./trig.ts";

export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => length(b.x - a.x, b.y - a.y);

/** The direction in which `to` lies, seen from `from`. */
export const bearing = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

/** How near the origin a point comes while it moves from (x, y) by (dx, dy). */
export function closestApproach(x: number, y: number, dx: number, dy: number): number {
  const travel = dx * dx + dy * dy;
  const share = travel === 0 ? 0 : clamp(-(x * dx + y * dy) / travel, 0, 1);
  return length(x + dx * share, y + dy * share);
}

/** How near two things came during the last tick, so that nothing fast passes through anything small. */
export const sweptDistance = (a: Mover, b: Mover): number =>
  closestApproach(a.x - b.x, a.y - b.y, b.vx - a.vx, b.vy - a.vy);

/** Whether `point` was inside a box centred on `box` at any time in the last tick. */
export function sweptIntoBox(point: Mover, box: Mover, halfWidth: number, halfHeight: number): boolean {
  const x = point.x - box.x;
  const y = point.y - box.y;
  const dx = point.vx - box.vx;
  const dy = point.vy - box.vy;
  // The path is a segment. It meets the box unless the x axis, the y axis or its own normal separates them.
  return (
    Math.abs(x - dx / 2) <= halfWidth + Math.abs(dx) / 2 &&
    Math.abs(y - dy / 2) <= halfHeight + Math.abs(dy) / 2 &&
    Math.abs(x * dy - y * dx) <= halfWidth * Math.abs(dy) + halfHeight * Math.abs(dx)
  );
}

/**
 * Where something leaving `from` at `speed` meets a target that keeps its velocity, or null if it never can.
 * Speeds are px a tick.
 */
export function interceptPoint(from: Point, speed: number, target: Mover): Point | null {
  const x = target.x - from.x;
  const y = target.y - from.y;
  // |offset + velocity × t| = speed × t is a quadratic in t. This form of its earliest positive root
  // still holds when the two speeds are equal and the quadratic term vanishes.
  const a = target.vx * target.vx + target.vy * target.vy - speed * speed;
  const halfB = x * target.vx + y * target.vy;
  const c = x * x + y * y;
  const discriminant = halfB * halfB - a * c;
  if (discriminant < 0) return null;
  const divisor = Math.sqrt(discriminant) - halfB;
  if (divisor < 1e-6) return null;
  return { x: target.x + (target.vx * c) / divisor, y: target.y + (target.vy * c) / divisor };
}
