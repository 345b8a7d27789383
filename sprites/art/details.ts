/** Pieces that many models share. */
import { canopy, type Layer, lamp, type Model, paint, round, shade } from "../kit/layers.ts";
import { joined, oval, rect, repeated, rod, type Shape } from "../kit/shapes.ts";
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

/** The enemy's badge: a red diamond on a white disc. */
export const roundel = (x: number, y: number): Model => [
  paint("steel", oval(x, y, 4.4), 1),
  lamp("red", rect(x - 3, y - 3, x + 3, y + 3, 3), 2),
];

/** Straight panel lines, each given as its two ends. */
export const seams = (...lines: [x0: number, y0: number, x1: number, y1: number][]): Layer =>
  shade(joined(...lines.map((line) => rod(...line, 0.5))));

/** A vent with slats across it. */
export const grille = (left: number, top: number, right: number, slats: number): Model => [
  paint("iron", rect(left, top, right, top + slats * 2 - 2)),
  lamp("iron", repeated(rect(left, top, right, top), slats, 0, 2), 0),
];

/** A cockpit with a frame across it. */
export const flightDeck = (y: number, radiusX: number, radiusY: number, ramp: Ramp = "glass"): Model => [
  shade(oval(0, y, radiusX + 1, radiusY + 1), -2),
  canopy(y, radiusX, radiusY, ramp),
  shade(joined(rect(0, y, radiusX, y), rod(0, y, 0, y + radiusY)), -2),
];
