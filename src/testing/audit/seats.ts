/** Where a plane can sit still: a grid of seats, each flown until it is hit. */
import { lerp, PLAYER_BOUNDS, type Point, range } from "../../sim/internal.ts";
import type { Course, Outcome } from "./course.ts";
import type { Seat } from "./report.ts";

const [COLUMNS, ROWS] = [9, 10];
const { left, right, top, bottom } = PLAYER_BOUNDS;

/** In rows, from the top. */
export const SEATS: Point[][] = range(ROWS).map((row) =>
  range(COLUMNS).map((column) => ({
    x: Math.round(lerp(left, right, column / (COLUMNS - 1))),
    y: Math.round(lerp(top, bottom, row / (ROWS - 1))),
  })),
);

export function sit(course: Course, { x, y }: Point, seed: number): Outcome {
  // In a stage every seat is soon hit, so its map shows how long the plane's lives last.
  const limit = course.isRun && seed === 0 ? "lost" : "struck";
  return course.flyRoutine({ points: [{ x, y }] }, { seed, limit, continues: 0 });
}

export const seatOf = ({ x, y }: Point, { seconds, struckBy, flight }: Outcome): Seat => ({
  x,
  y,
  seconds,
  safe: struckBy === undefined,
  flight,
});

/** So many flights in a row with no hit, for each of the `trials`, show that the seats that are left were not lucky. */
const CLEAN_FLIGHTS_EACH = 4;
/** The first seed takes this share of the progress bar. */
const FIRST_SHARE = 0.5;

/** Flies every seat, and then the safe ones on one further seed after another. */
export function mapSeats(course: Course, trials: number, onProgress: (share: number) => void): Seat[][] {
  const heatMap = SEATS.map((spots, row) => {
    onProgress((FIRST_SHARE * row) / ROWS);
    return spots.map((spot) => seatOf(spot, sit(course, spot, 0)));
  });
  let clean = 0;
  for (let seed = 1; seed <= trials && clean < CLEAN_FLIGHTS_EACH * trials; seed++) {
    onProgress(lerp(FIRST_SHARE, 1, (seed - 1) / trials));
    const tried = heatMap.flat().filter(({ safe }) => safe);
    for (const seat of tried) {
      const again = seatOf(seat, sit(course, seat, seed));
      if (!again.safe) Object.assign(seat, again);
    }
    clean = tried.every(({ safe }) => safe) ? clean + tried.length : 0;
  }
  return heatMap;
}
