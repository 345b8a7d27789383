/** A model is a list of layers, from the bottom up. Each is mirrored about x = 0 unless it is `lone`. */
import { BRIGHTEST, type Ramp } from "../palette.ts";
import { oval, type Shape, shifted, widened } from "./shapes.ts";

export interface Layer {
  shape: Shape;
  /**
   * - `solid`: is lit by its slope, and shades what it lies on.
   * - `coat`: changes the colour or tone of what is already there.
   * - `lamp`: keeps one tone whatever the light.
   * - `gap`: removes what is there.
   */
  kind: "solid" | "coat" | "lamp" | "gap";
  ramp?: Ramp;
  /** A lamp's tone, or the tones that a solid or a coat adds. */
  tone: number;
  /** A solid's height at a depth inside its outline. */
  profile?(depth: number): number;
  /** Its height above the wings in px, by which it slides sideways in a bank. */
  lift?: number;
  lone?: boolean;
}

export type Model = Layer[];

const solid = (ramp: Ramp, shape: Shape, profile: (depth: number) => number, tone = 0): Layer => ({
  kind: "solid",
  ramp,
  shape,
  profile,
  tone,
});

/** The height of a circle's arc, at a depth inside its edge. */
const arc = (depth: number, radius: number): number =>
  depth < radius ? Math.sqrt(depth * (2 * radius - depth)) : radius;

/** A fuselage, a dome or a barrel. */
export const round = (ramp: Ramp, shape: Shape): Layer =>
  solid(ramp, shape, (depth) => arc(depth, shape.radius));

/** A gentle camber. */
export const wing = (ramp: Ramp, shape: Shape): Layer =>
  solid(ramp, shape, (depth) => 0.42 * arc(depth, Math.min(shape.radius, 7)));

/** A flat plate with bevelled edges. A wide bevel makes facets that meet in a ridge. */
export const slab = (ramp: Ramp, shape: Shape, bevel = 1): Layer =>
  solid(ramp, shape, (depth) => 0.7 * Math.min(depth, bevel));

/** A hollow: a hatch, an intake, a dish. */
export const pit = (ramp: Ramp, shape: Shape, bevel = 1.5): Layer => ({
  ...solid(ramp, shape, (depth) => -0.8 * Math.min(depth, bevel), -1),
  lift: -1,
});

export const paint = (ramp: Ramp, shape: Shape, tone = 0): Layer => ({ kind: "coat", ramp, shape, tone });

/** Panel lines and soot; with a positive tone, a highlight. */
export const shade = (shape: Shape, tone = -1): Layer => ({ kind: "coat", shape, tone });

export const lamp = (ramp: Ramp, shape: Shape, tone = 4): Layer => ({ kind: "lamp", ramp, shape, tone });

export const gap = (shape: Shape): Layer => ({ kind: "gap", shape, tone: 0 });

export const lone = (...layers: Layer[]): Model => layers.map((layer) => ({ ...layer, lone: true }));

/** The same solid, so many tones lighter or darker. */
export const toned = (tone: number, layer: Layer): Layer => ({ ...layer, tone: layer.tone + tone });

/** A layer with a dark line round it, which parts it from the layers below. */
export const inked = (layer: Layer): Model => [
  paint("iron", widened(layer.shape, 0.9), -2 * BRIGHTEST),
  layer,
];

/** Moves layers. With a positive `x`, the mirrored halves move apart. */
export const offset = (x: number, y: number, model: Model): Model =>
  model.map((layer) => ({ ...layer, shape: shifted(layer.shape, x, y) }));

export const canopy = (y: number, radiusX: number, radiusY: number, ramp: Ramp = "glass"): Layer => ({
  ...round(ramp, oval(0, y, radiusX, radiusY)),
  lift: 1.6,
});
