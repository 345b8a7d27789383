/** Ways of steering: each picks where to fly next, from the same view of the screen. */
import type { Beam, Point } from "../sim/internal.ts";
import type { Hazard } from "./observation.ts";
import { stepTowards } from "./pilot.ts";
import { beamRiskOf, DIRECTIONS, distanceCost, inBounds, type Reach, riskOf } from "./plan.ts";

/** What a pilot makes of the screen. Its hazards are projected to now, and its beams were seen `late` ticks ago. */
export interface View {
  plane: Point;
  goal: Point;
  hazards: Hazard[];
  beams: Beam[];
  late: number;
  reach: Reach;
}

export type Style = (view: View) => Point;

export const riskAt = ({ plane, hazards, beams, late, reach }: View, spot: Point, tooMuch?: number): number =>
  riskOf(plane, spot, hazards, reach, tooMuch) + beamRiskOf(plane, spot, beams, reach, late);

/** The moves that a planner considers, as shares of the furthest it could get. */
const STRIDES = [0.2, 0.5, 1];

function options({ plane, goal, reach }: View): Point[] {
  const furthest = reach.speed * reach.horizon;
  const towards = stepTowards(plane, goal, furthest);
  const spots = [inBounds(plane.x, plane.y), inBounds(plane.x + towards.x, plane.y + towards.y)];
  for (const { x, y } of DIRECTIONS) {
    for (const stride of STRIDES)
      spots.push(inBounds(plane.x + x * stride * furthest, plane.y + y * stride * furthest));
  }
  return spots;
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
