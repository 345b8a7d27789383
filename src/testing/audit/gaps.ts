/** Safe spots too small for the grid of seats, such as a lane through a wall or the eye of a spiral. */
import {
  BULLET_RADIUS,
  length,
  PLAYER_BOUNDS,
  PLAYER_RADIUS,
  type Point,
  pick,
  type Rng,
  range,
  type World,
} from "../../sim/internal.ts";
import type { Course } from "./course.ts";
import type { Seat } from "./report.ts";
import { seatOf, sit } from "./seats.ts";

/** The spots that are looked at are this many px apart. */
const PITCH = 2;
/** A ghost watches the bullets for at most this many seconds. */
const WATCH_SECONDS = 20;
/** How many of the spots that no bullet crossed are tried, at an effort of 1. */
const TRIES = 12;

const { left, right, top, bottom } = PLAYER_BOUNDS;
const COLUMNS = Math.floor((right - left) / PITCH) + 1;
const ROWS = Math.floor((bottom - top) / PITCH) + 1;

function markBullets(crossed: Uint8Array, { bullets }: World): void {
  for (const bullet of bullets) {
    const reach = (PLAYER_RADIUS + BULLET_RADIUS[bullet.shape] + 0.5) / PITCH;
    const [x, y] = [(bullet.x - left) / PITCH, (bullet.y - top) / PITCH];
    for (let row = Math.max(0, Math.ceil(y - reach)); row <= y + reach && row < ROWS; row++) {
      for (
        let column = Math.max(0, Math.ceil(x - reach));
        column <= x + reach && column < COLUMNS;
        column++
      ) {
        if (length(column - x, row - y) <= reach) crossed[row * COLUMNS + column] = 1;
      }
    }
  }
}

/** Where no bullet went while a ghost watched. Aimed shots went to the ghost, so these are only leads. */
function uncrossedSpots(course: Course): Point[] {
  const crossed = new Uint8Array(COLUMNS * ROWS);
  course.watch(WATCH_SECONDS, (world) => markBullets(crossed, world));
  return range(crossed.length)
    .filter((index) => !crossed[index])
    .map((index) => ({ x: left + PITCH * (index % COLUMNS), y: top + PITCH * Math.floor(index / COLUMNS) }));
}

/** The first such spot in which a plane is not touched on any seed, if there is one. */
export function findGap(course: Course, rng: Rng, effort: number, trials: number): Seat | undefined {
  const spots = uncrossedSpots(course);
  for (let tried = 0; tried < Math.min(TRIES * effort, spots.length); tried++) {
    const spot = pick(rng, spots);
    const seat = seatOf(spot, sit(course, spot, 0));
    if (seat.safe && range(trials).every((index) => sit(course, spot, index + 1).struckBy === undefined))
      return seat;
  }
  return undefined;
}
