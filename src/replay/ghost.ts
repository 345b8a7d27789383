/** A ghost is where a plane flew and how its score grew. It needs no rules, so it outlives those that made it. */
import * as v from "valibot";
import {
  clamp,
  lerp,
  PLANES,
  PLAYER_BOUNDS,
  type Plane,
  type Point,
  range,
  ticks,
  type World,
  wholeFrom,
} from "../sim/internal.ts";
import { BASE, fromDigits, toDigits } from "./digits.ts";

export interface Ghost {
  plane: Plane;
  /** How long it flew, and its score by then. */
  ticks: number;
  score: number;
  /** The ticks from one point of `path` to the next. A point is a digit across the field and a digit down it. */
  step: number;
  path: string;
  /** Its score at the first point, and at every fifth after. */
  scores: number[];
}

/** A longer run leaves no ghost and no replay. */
export const MAX_MINUTES = 60;
export const MAX_TICKS = ticks(60 * MAX_MINUTES);

const FINEST_STEP = 6;
const POINTS_A_SCORE = 5;
/** An engine keeps each `+` as a link to its two parts. After so many points, `join` makes the path one plain string. */
const POINTS_A_JOIN = 100;

const { left, right, top, bottom } = PLAYER_BOUNDS;
const digitOf = (value: number, low: number, high: number): string =>
  toDigits(Math.round(clamp((value - low) / (high - low), 0, 1) * (BASE - 1)), 1);
const pointText = ({ x, y }: Point): string => digitOf(x, left, right) + digitOf(y, top, bottom);

const pointsIn = ({ ticks, step }: Pick<Ghost, "ticks" | "step">): number => 1 + Math.floor(ticks / step);
const scoresIn = (ghost: Pick<Ghost, "ticks" | "step">): number =>
  Math.ceil(pointsIn(ghost) / POINTS_A_SCORE);

export const PointsSchema = wholeFrom(0, 9_999_999_999);

export const GhostSchema: v.GenericSchema<Ghost> = v.pipe(
  v.object({
    plane: v.picklist(PLANES),
    ticks: wholeFrom(0, MAX_TICKS),
    score: PointsSchema,
    step: wholeFrom(FINEST_STEP, MAX_TICKS),
    path: v.pipe(v.string(), v.regex(/^[\w-]*$/)),
    scores: v.array(PointsSchema),
  }),
  v.check((ghost) => ghost.path.length === 2 * pointsIn(ghost) && ghost.scores.length === scoresIn(ghost)),
);

export const startGhost = ({ player, score }: World): Ghost => ({
  plane: player.plane,
  ticks: 0,
  score,
  step: FINEST_STEP,
  path: pointText(player),
  scores: [score],
});

/** Call after each step of the world that the ghost was started from. */
export function extendGhost(ghost: Ghost, { player, score }: World): void {
  ghost.score = score;
  if (++ghost.ticks % ghost.step !== 0) return;
  const point = pointText(player);
  const isJoinDue = ghost.ticks % (ghost.step * POINTS_A_JOIN) === 0;
  ghost.path = isJoinDue ? [ghost.path, point].join("") : ghost.path + point;
  if (ghost.ticks % (ghost.step * POINTS_A_SCORE) === 0) ghost.scores.push(score);
}

/** Where it is at any moment: on a Catmull-Rom curve through its points, as they may be far apart. */
export function placeAt(ghost: Ghost, tick: number): Point {
  const position = Math.max(0, tick) / ghost.step;
  const t = position % 1;
  const along = (axis: number, low: number, high: number): number => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((offset) =>
      fromDigits(ghost.path, 2 * clamp(Math.floor(position) + offset, 0, pointsIn(ghost) - 1) + axis, 1),
    );
    const digit = b + (t / 2) * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    return lerp(low, high, clamp(digit / (BASE - 1), 0, 1));
  };
  return { x: along(0, left, right), y: along(1, top, bottom) };
}

export function scoreAt({ ticks, score, step, scores }: Ghost, tick: number): number {
  if (tick >= ticks) return score;
  const position = Math.max(0, tick) / (step * POINTS_A_SCORE);
  const index = Math.floor(position);
  return 10 * Math.round(lerp(scores[index] ?? score, scores[index + 1] ?? score, position % 1) / 10);
}

/** In a link, a score is two digits: its share of the highest. */
const SHARES = BASE ** 2 - 1;

/** What a link must say of a ghost besides its digits. */
export interface GhostScale {
  ticks: number;
  step: number;
  highest: number;
}

/** A ghost in at most so many digits, with its points as close together as that allows. */
export function packGhost(ghost: Ghost, room: number): { scale: GhostScale; digits: string } {
  const { ticks } = ghost;
  const points = Math.floor((room - 2) / (2 + 2 / POINTS_A_SCORE));
  const step = Math.max(ghost.step, Math.ceil((ticks + 1) / points));
  const path = range(pointsIn({ ticks, step })).map((index) => pointText(placeAt(ghost, index * step)));
  const scores = range(scoresIn({ ticks, step })).map((index) =>
    scoreAt(ghost, index * step * POINTS_A_SCORE),
  );
  const highest = Math.max(1, ...scores);
  const shares = scores.map((score) => toDigits(Math.round((score / highest) * SHARES), 2));
  return { scale: { ticks, step, highest }, digits: [...path, ...shares].join("") };
}

/** What it gives is unchecked. */
export function unpackGhost(
  { ticks, step, highest }: GhostScale,
  digits: string,
): Omit<Ghost, "plane" | "score"> {
  const end = 2 * pointsIn({ ticks, step });
  const shares = digits.slice(end).match(/../g) ?? [];
  const scores = shares.map((share) => Math.round((fromDigits(share, 0, 2) / SHARES) * highest));
  return { ticks, step, path: digits.slice(0, end), scores };
}
