/** Where a pilot wants to be, and how risky each way of getting there is. */
import {
  best,
  clamp,
  closestApproach,
  distance,
  HEIGHT,
  type Mover,
  PLAYER_BOUNDS,
  type Point,
  WIDTH,
} from "../sim/internal.ts";
import type { Hazard, Target } from "./observation.ts";

const HOME = { x: WIDTH / 2, y: HEIGHT - 70 };
/** About how fast the player's shots fly, in px a tick, for leading a target. */
const SHOT_SPEED = 8;
/** A target must be this far above the plane to be worth lining up on. */
const HEADROOM = 30;
/** Supplies are not chased above this line. */
const SUPPLY_LINE = HEIGHT * 0.45;
/** A pass this much wider than a hit still feels dangerous, in px. */
const SAFETY_MARGIN = 9;
const HIT_COST = 1000;

const DIAGONAL = Math.SQRT1_2;
export const DIRECTIONS: Point[] = [-1, 1].flatMap((sign) => [
  { x: sign, y: 0 },
  { x: 0, y: sign },
  { x: sign * DIAGONAL, y: DIAGONAL },
  { x: sign * DIAGONAL, y: -DIAGONAL },
]);

/** A supply within `greed` px if there is one; otherwise the spot under the handiest target. */
export function chooseGoal(plane: Point, targets: Target[], supplies: Mover[], greed: number): Point {
  const wanted = supplies.filter((each) => each.y > SUPPLY_LINE && distance(plane, each) < greed);
  const supply = best(wanted, (each) => -distance(plane, each));
  if (supply) return supply;
  const above = targets.filter(({ y }) => y < plane.y - HEADROOM);
  const target = best(above, ({ x, y, priority }) => priority - Math.abs(x - plane.x) + y / 8);
  return target ? { x: target.x + (target.vx * (plane.y - target.y)) / SHOT_SPEED, y: HOME.y } : HOME;
}

export const inBounds = (x: number, y: number): Point => ({
  x: clamp(x, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right),
  y: clamp(y, PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom),
});

export interface Reach {
  /** In px a tick. */
  speed: number;
  /** How many ticks ahead it looks. */
  horizon: number;
}

/** The danger in flying straight to `spot` and waiting there until the horizon. */
export function riskOf(plane: Point, spot: Point, hazards: Hazard[], { speed, horizon }: Reach): number {
  const dx = spot.x - plane.x;
  const dy = spot.y - plane.y;
  const flying = Math.min(horizon, distance(plane, spot) / speed);
  const waiting = horizon - flying;
  let risk = 0;
  for (const { x, y, vx, vy, radius } of hazards) {
    const onTheWay = closestApproach(x - plane.x, y - plane.y, vx * flying - dx, vy * flying - dy);
    const there = closestApproach(
      x + vx * flying - spot.x,
      y + vy * flying - spot.y,
      vx * waiting,
      vy * waiting,
    );
    const gap = Math.min(onTheWay, there) - radius;
    if (gap <= 0) risk += HIT_COST * (1 - gap / radius);
    else if (gap < SAFETY_MARGIN)
      risk += (HIT_COST / 4) * (1 - gap / SAFETY_MARGIN) * (1 - gap / SAFETY_MARGIN);
  }
  return risk;
}

export const meansHit = (risk: number): boolean => risk >= HIT_COST;

/** How far a spot is from the goal. Being lined up matters more than the height. */
export const distanceCost = (spot: Point, goal: Point): number =>
  Math.abs(spot.x - goal.x) + 0.6 * Math.abs(spot.y - goal.y);
