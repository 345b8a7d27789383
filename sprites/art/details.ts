/** Pieces that many models share. */
import { type Model, paint, round } from "../kit/layers.ts";
import { joined, rect, rod, type Shape } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";

export const cross = (x: number, y: number, arm: number, halfWidth: number): Shape =>
  joined(
    rect(x - arm, y - halfWidth, x + arm, y + halfWidth),
    rect(x - halfWidth, y - arm, x + halfWidth, y + arm),
  );

/** An engine's housing, with a bright cowl at the nose. */
export const nacelle = (ramp: Ramp, x: number, tail: number, nose: number, radius: number): Model => [
  round(ramp, rod(x, tail, x, nose, radius * 0.6, radius)),
  paint("steel", rect(x - radius, nose + 1, x + radius, nose + radius), 1),
];
