/** The space of routines that the search draws from, and the small changes that move it through that space. */
import { inBounds } from "../../pilots/plan.ts";
import { DEFAULT_SPEED, FOLLOWED, type Routine } from "../../pilots/routine.ts";
import {
  between,
  clamp,
  gaussian,
  MAX_STEP,
  PLAYER_BOUNDS,
  type Point,
  pick,
  type Rng,
  random,
  TICKS_PER_SECOND,
} from "../../sim/internal.ts";
import type { Attempt } from "./report.ts";

export type Kind = Attempt["kind"];

export const kindOf = ({ follows, bombs, points }: Routine): Kind =>
  follows || bombs === "struck" ? "cheeky" : points.length > 1 ? "blind" : "still";

const SPEED = { least: 10, most: MAX_STEP * TICKS_PER_SECOND };
const LONGEST_PAUSE = 6;
const MOST_POINTS = 4;
/** How far from an enemy a routine follows it, in px. */
const REACH = 120;
/** The deviation, in px, of a small change to a point, and of a large one. */
const NUDGES = [6, 24];

const { left, right, top, bottom } = PLAYER_BOUNDS;

const chance = (rng: Rng, share: number): boolean => random(rng) < share;

/** Small values are drawn more often, since a little changes them more. */
const skewed = (rng: Rng, low: number, high: number): number =>
  low + (high - low) * random(rng) * random(rng);

/** Designers forget the edges, so a third of all draws are on one. */
const across = (rng: Rng, low: number, high: number): number =>
  chance(rng, 1 / 3) ? pick(rng, [low, high]) : between(rng, low, high);

/** Two thirds of all heights are in the bottom quarter, which gives the most time to shoot. */
const height = (rng: Rng): number =>
  across(rng, chance(rng, 1 / 3) ? top : bottom - (bottom - top) / 4, bottom);

/** A creep, a glide and a dash are as likely as each other. */
const drawSpeed = (rng: Rng): number => SPEED.least + skewed(rng, 0, pick(rng, [40, 160, SPEED.most]));

const drawSpot = (rng: Rng): Point => ({ x: across(rng, left, right), y: height(rng) });

/** The plainest way to move, and so the likeliest to be found by a player, is from side to side about the middle. */
function drawSweep(rng: Rng): Point[] {
  const [margin, y] = [skewed(rng, 0, (right - left) / 2), height(rng)];
  return [left + margin, right - margin].map((x) => ({ x, y }));
}

function drawRound(rng: Rng): Point[] {
  if (chance(rng, 0.5)) return drawSweep(rng);
  const [from, to] = [drawSpot(rng), drawSpot(rng)];
  const shapes: Point[][] = [
    [from, to],
    [from, { x: to.x, y: from.y }],
    [from, { x: from.x, y: to.y }],
    [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }],
    [from, to, drawSpot(rng)],
  ];
  return pick(rng, shapes);
}

function drawFollower(rng: Rng): Pick<Routine, "follows" | "points"> {
  const follows = pick(rng, FOLLOWED);
  const offset = (): number => (chance(rng, 1 / 3) ? 0 : pick(rng, [-1, 1]) * skewed(rng, 10, REACH));
  const from = { x: offset(), y: follows === "column" ? height(rng) : offset() };
  return { follows, points: chance(rng, 0.7) ? [from] : [from, { ...from, x: offset() }] };
}

/** Keeps a routine within the space, in round numbers, and leaves out what makes no difference. */
function tidy({ points, speed = DEFAULT_SPEED, pause = 0, follows, holdsFire, bombs }: Routine): Routine {
  const within = ({ x, y }: Point): Point => {
    const spot = inBounds(x, y);
    if (!follows) return spot;
    return { x: clamp(x, -REACH, REACH), y: follows === "column" ? spot.y : clamp(y, -REACH, REACH) };
  };
  // Adding 0 turns -0 into 0.
  const places = points.map(within).map(({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 }));
  const distinct = [...new Map(places.map((point) => [`${point.x} ${point.y}`, point])).values()];
  const wait = Math.round(10 * clamp(pause, 0, LONGEST_PAUSE)) / 10;
  return {
    points: distinct,
    ...(distinct.length > 1 && { speed: Math.round(clamp(speed, SPEED.least, SPEED.most)) }),
    ...(distinct.length > 1 && wait > 0 && { pause: wait }),
    ...(follows && { follows }),
    ...(holdsFire && { holdsFire }),
    ...(bombs && { bombs }),
  };
}

/** Bombs are for a run alone, since one would clear a wave. Holding fire never wins a run. */
function drawButtons(rng: Rng, kind: Kind, isRun: boolean): Pick<Routine, "holdsFire" | "bombs"> {
  if (!isRun) return { holdsFire: chance(rng, 0.2) };
  return { bombs: chance(rng, 0.25) ? undefined : kind === "cheeky" ? "struck" : "timer" };
}

export function drawRoutine(rng: Rng, kind: Kind, isRun: boolean): Routine {
  const way =
    kind === "cheeky" ? drawFollower(rng) : { points: kind === "still" ? [drawSpot(rng)] : drawRound(rng) };
  return tidy({
    ...way,
    speed: drawSpeed(rng),
    pause: chance(rng, 0.6) ? 0 : skewed(rng, 0, LONGEST_PAUSE),
    ...drawButtons(rng, kind, isRun),
  });
}

/** A routine like this one, with one thing changed. */
export function mutate(rng: Rng, routine: Routine, isRun: boolean): Routine {
  const { points, speed = DEFAULT_SPEED, pause = 0 } = routine;
  const size = pick(rng, NUDGES);
  const [dx, dy] = [size * gaussian(rng), size * gaussian(rng)];
  const nudged = ({ x, y }: Point): Point => ({ x: x + dx, y: y + dy });
  const chosen = pick(rng, points);
  const changes: Partial<Routine>[] = [
    { points: points.map((point) => ({ ...point, x: point.x + dx })) },
    { points: points.map((point) => ({ ...point, y: point.y + dy })) },
    { points: points.map((point) => (point === chosen ? nudged(point) : point)) },
    drawButtons(rng, kindOf(routine), isRun),
  ];
  if (points.length > 1) {
    changes.push({ speed: speed * between(rng, 0.6, 1) }, { speed: speed / between(rng, 0.6, 1) });
    changes.push({ speed: drawSpeed(rng) }, { pause: pause + gaussian(rng) / 2 });
    if (points.length < MOST_POINTS) changes.push({ points: [...points, nudged(chosen)] });
    if (points.length > 2) changes.push({ points: points.filter((point) => point !== chosen) });
  }
  return tidy({ ...routine, ...pick(rng, changes) });
}
