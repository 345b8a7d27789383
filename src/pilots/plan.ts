/** Where a pilot wants to be, and how risky each way of getting there is. */
import {
  type Beam,
  best,
  clamp,
  closestApproach,
  distance,
  gapBetween,
  HEIGHT,
  lerp,
  type Mover,
  PLAYER_BOUNDS,
  type Point,
  range,
  reachOf,
  seenFrom,
  WIDTH,
} from "../sim/internal.ts";
import { type Hazard, project, type Target } from "./observation.ts";

const HOME = { x: WIDTH / 2, y: HEIGHT - 70 };
/** About how fast the player's shots fly, in px a tick, for leading a target. */
export const SHOT_SPEED = 8;
/** A target must be this far above the plane to be worth lining up on. */
const HEADROOM = 30;
/** Supplies are not chased above this line. */
const SUPPLY_LINE = HEIGHT * 0.45;
/** A pass this much wider than a hit still feels dangerous, in px. */
const SAFETY_MARGIN = 9;
const HIT_COST = 1000;
/** Crossing a warning line costs this share of crossing a beam. */
const WARNING_SHARE = 0.1;
/** A hazard with a larger radius than this, in px, is an area that a plane can find itself inside. */
const WIDE = 80;

const DIAGONAL = Math.SQRT1_2;
export const DIRECTIONS: Point[] = [-1, 1].flatMap((sign) => [
  { x: sign, y: 0 },
  { x: 0, y: sign },
  { x: sign * DIAGONAL, y: DIAGONAL },
  { x: sign * DIAGONAL, y: -DIAGONAL },
]);

/** A supply within `greed` px if there is one; otherwise the spot under the handiest target, within `range` px of it. */
export function chooseGoal(
  plane: Point,
  targets: Target[],
  supplies: Mover[],
  greed: number,
  range = HEIGHT,
): Point {
  const wanted = supplies.filter((each) => each.y > SUPPLY_LINE && distance(plane, each) < greed);
  const supply = best(wanted, (each) => -distance(plane, each));
  if (supply) return supply;
  const above = targets.filter(({ y }) => y < plane.y - HEADROOM);
  const target = best(above, ({ x, y, priority }) => priority - Math.abs(x - plane.x) + y / 8);
  if (!target) return HOME;
  return {
    x: target.x + (target.vx * (plane.y - target.y)) / SHOT_SPEED,
    y: Math.min(HOME.y, target.y + range),
  };
}

export const inBounds = (x: number, y: number): Point => ({
  x: clamp(x, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right),
  y: clamp(y, PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom),
});

/** A stretch of the screen's width. */
export interface Span {
  left: number;
  right: number;
}

export interface Reach {
  /** In px a tick. */
  speed: number;
  /** How many ticks ahead it looks. */
  horizon: number;
}

/** A plan: to fly straight to `spot`, which takes `flying` ticks, and wait there until the horizon. */
interface Plan {
  plane: Point;
  spot: Point;
  flying: number;
  horizon: number;
}

const planFor = (plane: Point, spot: Point, { speed, horizon }: Reach): Plan => ({
  plane,
  spot,
  flying: Math.min(horizon, distance(plane, spot) / speed),
  horizon,
});

function costOf(nearest: number, radius: number): number {
  const gap = nearest - radius;
  if (gap <= 0) return HIT_COST * (1 - gap / radius);
  return gap < SAFETY_MARGIN ? (HIT_COST / 4) * (1 - gap / SAFETY_MARGIN) * (1 - gap / SAFETY_MARGIN) : 0;
}

function nearestStraight({ plane, spot, flying, horizon }: Plan, { x, y, vx, vy }: Hazard): number {
  const dx = spot.x - plane.x;
  const dy = spot.y - plane.y;
  const waiting = horizon - flying;
  return Math.min(
    closestApproach(x - plane.x, y - plane.y, vx * flying - dx, vy * flying - dy),
    closestApproach(x + vx * flying - spot.x, y + vy * flying - spot.y, vx * waiting, vy * waiting),
  );
}

/** A curve is followed in this many straight pieces. */
const PIECES = 4;

/** Where a curving hazard will be after each piece of the horizon. Every plan is tried against the same path. */
function pathOf(hazard: Hazard, horizon: number): Point[] {
  const ghost = { ...hazard };
  return range(PIECES).map(() => {
    const { x, y } = project(ghost, horizon / PIECES);
    return { x, y };
  });
}

function nearestCurved({ plane, spot, flying, horizon }: Plan, hazard: Hazard): number {
  hazard.path ??= pathOf(hazard, horizon);
  let x = hazard.x - plane.x;
  let y = hazard.y - plane.y;
  let nearest = Number.POSITIVE_INFINITY;
  for (let piece = 1; piece <= PIECES; piece++) {
    const ghost = hazard.path[piece - 1] as Point;
    const flown = Math.min(1, (horizon * piece) / PIECES / flying);
    const nextX = ghost.x - lerp(plane.x, spot.x, flown);
    const nextY = ghost.y - lerp(plane.y, spot.y, flown);
    nearest = Math.min(nearest, closestApproach(x, y, nextX - x, nextY - y));
    x = nextX;
    y = nextY;
  }
  return nearest;
}

/** The danger in flying straight to `spot` and waiting there until the horizon. It stops counting past `tooMuch`. */
export function riskOf(
  plane: Point,
  spot: Point,
  hazards: Hazard[],
  reach: Reach,
  tooMuch = Number.POSITIVE_INFINITY,
): number {
  const plan = planFor(plane, spot, reach);
  let risk = 0;
  for (const hazard of hazards) {
    const nearest = hazard.curve ? nearestCurved(plan, hazard) : nearestStraight(plan, hazard);
    // From inside a wide danger every plan starts badly, so where it ends decides.
    const inside = hazard.radius > WIDE && distance(plane, hazard) < hazard.radius;
    risk += costOf(inside ? distance(spot, hazard) : nearest, hazard.radius);
    if (risk > tooMuch) break;
  }
  return risk;
}

/** The same for beams that were seen `late` ticks ago. A warning line may be crossed, at some risk, but not sat on. */
export function beamRiskOf(plane: Point, spot: Point, beams: Beam[], reach: Reach, late = 0): number {
  const { flying, horizon } = planFor(plane, spot, reach);
  let risk = 0;
  for (const beam of beams) {
    const seen = ({ x, y }: Point, time: number): Point =>
      seenFrom(beam, x - beam.vx * (late + time), y - beam.vy * (late + time), beam.turn * (late + time));
    const [start, arrival, end] = [seen(plane, 0), seen(spot, flying), seen(spot, horizon)];
    const crossing = start.y * arrival.y < 0 ? costOf(gapBetween(start, arrival), reachOf(beam)) : 0;
    risk += costOf(gapBetween(arrival, end), reachOf(beam)) + crossing * (beam.firing ? 1 : WARNING_SHARE);
  }
  return risk;
}

export const meansHit = (risk: number): boolean => risk >= HIT_COST;

/** How far a spot is from the goal. Being lined up matters more than the height. */
export const distanceCost = (spot: Point, goal: Point): number =>
  Math.abs(spot.x - goal.x) + 0.6 * Math.abs(spot.y - goal.y);
