/** How a pilot bends its course to catch stars. */
import {
  clamp,
  distance,
  magnetReach,
  type Player,
  type Point,
  type Star,
  starAfter,
  ticks,
} from "../sim/internal.ts";

/** How keen on stars a pilot is. */
export interface Appetite {
  /** How far above its usual height it goes for one, in px. */
  climb: number;
  /** How far it goes to the side of what it is shooting at, in px. */
  stray: number;
  /** It sets off when a star has this many seconds left. */
  lead: number;
}

/** It makes sure of a star by this many px. */
const MARGIN = 8;
const CLIMB_STEP = 12;

/** The lowest place above `from` at which the magnet reaches a star. */
function placeFor(star: Point, from: Point, climb: number, plane: Player): Point | undefined {
  for (let up = 0; up <= climb; up += CLIMB_STEP) {
    const place = { x: from.x, y: from.y - up };
    if (distance(place, star) <= magnetReach(plane, place.y) - MARGIN) return place;
  }
  return undefined;
}

/** Moves a goal to catch the oldest star that can be had. It would rather climb than leave its target. */
export function towardsStars(
  plane: Player,
  goal: Point,
  stars: Star[],
  late: number,
  { climb, stray, lead }: Appetite,
): Point {
  for (const { x, y, left } of stars) {
    if (left - late > ticks(lead)) break;
    const star = starAfter({ x, y }, late);
    const aside = { x: clamp(x, goal.x - stray, goal.x + stray), y: goal.y };
    const place = placeFor(star, goal, climb, plane) ?? placeFor(star, aside, climb, plane);
    if (place) return place;
  }
  return goal;
}
