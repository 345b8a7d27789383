/** Ways of steering: each picks where to fly next, from the same view of the screen. */
import { type Beam, clamp, length, type Point, sum, WIDTH } from "../sim/internal.ts";
import type { Hazard } from "./observation.ts";
import { stepTowards } from "./pilot.ts";
import { beamRiskOf, DIRECTIONS, distanceCost, inBounds, type Reach, riskOf, type Span } from "./plan.ts";

/** What a pilot makes of the screen. Its hazards are projected to now, and its beams were seen `late` ticks ago. */
export interface View {
  plane: Point;
  goal: Point;
  hazards: Hazard[];
  beams: Beam[];
  late: number;
  reach: Reach;
  /** The sides that the plane cannot pass, if a twist has narrowed them. */
  corridor?: Span;
}

export type Style = (view: View) => Point;

export const riskAt = ({ plane, hazards, beams, late, reach }: View, spot: Point, tooMuch?: number): number =>
  riskOf(plane, spot, hazards, reach, tooMuch) + beamRiskOf(plane, spot, beams, reach, late);

/** The moves that a planner considers, as shares of the furthest it could get. */
const STRIDES = [0.2, 0.5, 1];

function options({ plane, goal, reach, corridor }: View): Point[] {
  const furthest = reach.speed * reach.horizon;
  const towards = stepTowards(plane, goal, furthest);
  const spots = [inBounds(plane.x, plane.y), inBounds(plane.x + towards.x, plane.y + towards.y)];
  for (const { x, y } of DIRECTIONS) {
    for (const stride of STRIDES)
      spots.push(inBounds(plane.x + x * stride * furthest, plane.y + y * stride * furthest));
  }
  return corridor ? spots.map(({ x, y }) => ({ x: clamp(x, corridor.left, corridor.right), y })) : spots;
}

/** Tries a few moves in its head, and takes the one that is safest and nearest its goal. */
export const planner: Style = (view) => {
  let choice = view.plane;
  let least = Number.POSITIVE_INFINITY;
  for (const spot of options(view)) {
    const far = distanceCost(spot, view.goal);
    if (far >= least) continue;
    const cost = riskAt(view, spot, least) + far;
    if (cost >= least) continue;
    choice = spot;
    least = cost;
  }
  return choice;
};

/** A flincher is pushed by whatever will pass within this many px of hitting it. */
const COMFORT = 14;
/** Its goal pulls it at most this far, in px, and less the harder it is pushed. */
const LONGEST_PULL = 18;
/** A beam's push, against a bullet's. */
const BEAM_PUSH = 2;

/** Away from where a hazard will pass nearest, and harder the nearer and sooner that is. */
function pushFrom({ x, y, vx, vy, radius }: Hazard, { plane, reach }: View): Point {
  const square = vx * vx + vy * vy;
  const time = square === 0 ? 0 : clamp(((plane.x - x) * vx + (plane.y - y) * vy) / square, 0, reach.horizon);
  const away = { x: plane.x - x - vx * time, y: plane.y - y - vy * time };
  const gap = length(away.x, away.y);
  const push = Math.max(0, radius + COMFORT - gap) * (1.5 - time / reach.horizon);
  // From dead ahead, it breaks towards the middle.
  if (gap < 1) return { x: plane.x < WIDTH / 2 ? push : -push, y: 0 };
  return { x: (away.x / gap) * push, y: (away.y / gap) * push };
}

/** Square to a beam, as it will lie once it has swept on a little. */
function pushFromBeam(beam: Beam, { plane, late, reach }: View): Point {
  const span = length(beam.toX - beam.x, beam.toY - beam.y);
  const across = { x: (beam.y - beam.toY) / span, y: (beam.toX - beam.x) / span };
  const [dx, dy] = [plane.x - beam.x, plane.y - beam.y];
  const offset = dx * across.x + dy * across.y;
  const side = offset < 0 ? -1 : 1;
  const closing = Math.max(0, side * beam.turn * (late + reach.horizon) * length(dx, dy));
  const push = side * BEAM_PUSH * Math.max(0, beam.width / 2 + COMFORT + closing - Math.abs(offset));
  return { x: across.x * push, y: across.y * push };
}

/** Plans nothing: every danger pushes it away, its goal pulls, and it goes where the sum points. */
export const flincher: Style = (view) => {
  const { plane, goal, hazards, beams } = view;
  const pushes = [
    ...hazards.map((each) => pushFrom(each, view)),
    ...beams.map((each) => pushFromBeam(each, view)),
  ];
  const alarm = sum(pushes.map(({ x, y }) => length(x, y)));
  const pull = stepTowards(plane, goal, LONGEST_PULL / (1 + alarm / 3));
  const total = (axis: keyof Point): number =>
    plane[axis] + pull[axis] + sum(pushes.map((push) => push[axis]));
  return inBounds(total("x"), total("y"));
};
