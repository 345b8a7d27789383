import { clamp, sideOf } from "../../math/scalar.ts";
import { cos, radians, TURN } from "../../math/trig.ts";
import type { Point } from "../../world.ts";

/** Given how far a plane has flown and the size of its curves, how far it has turned from straight ahead. */
type Bend = (flown: number, radius: number) => number;

const SWING = radians(48);
const ARC = radians(115);

/** Turns through `angle` on a circle, once `runUp` px have been flown. */
const circle =
  (runUp: number, angle: number, scale: number): Bend =>
  (flown, radius) =>
    clamp((flown - runUp) / (radius * scale), 0, angle);

/** A path is a heading for each distance flown, so every path is flown at one speed. */
export const BENDS = {
  straight: () => 0,
  sine: (flown, radius) => SWING * cos(flown / radius),
  zigzag: (flown, radius) => SWING * sideOf(cos(flown / radius)),
  arc: circle(90, ARC, 3.2),
  loop: circle(190, TURN, 1),
} satisfies Record<string, Bend>;

/** The tangent of the Catmull-Rom spline through `points`, where `t` counts points from 0. */
export function splineTangent(points: Point[], t: number): Point {
  const index = Math.floor(t);
  const u = t - index;
  const weights = [-3 * u * u + 4 * u - 1, 9 * u * u - 10 * u, -9 * u * u + 8 * u + 1, 3 * u * u - 2 * u];
  const tangent = { x: 0, y: 0 };
  weights.forEach((weight, offset) => {
    const point = points[clamp(index + offset - 1, 0, points.length - 1)] as Point;
    tangent.x += (weight * point.x) / 2;
    tangent.y += (weight * point.y) / 2;
  });
  return tangent;
}
