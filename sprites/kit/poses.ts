/** Turns a model into the frames of a sprite. */
import type { Mount, Sprite } from "../sprite.ts";
import type { Model } from "./layers.ts";
import type { Picture } from "./picture.ts";
import { render } from "./render.ts";

export type Fittings = Omit<Sprite, "pose" | "frames">;

/** A fitting and its mirror image. */
export const pair = (x: number, y: number): Mount[] => [
  [-x, y],
  [x, y],
];

/** A sprite before it is packed. */
export interface Art extends Fittings {
  pose: Sprite["pose"];
  pictures: Picture[];
  /** Glyphs keep their clear margins, which space them. */
  untrimmed?: boolean;
}

export const TURN = 2 * Math.PI;
const HEADINGS = 16;
/** In radians. Large craft lean half as far. */
const FULL_ROLL = 0.6;

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const sequence = (pictures: Picture[], fittings?: Fittings): Art => ({
  pose: "sequence",
  pictures,
  ...fittings,
});

export const still = (model: Model, fittings?: Fittings): Art => sequence([render(model)], fittings);

/** A model that changes with the share of the loop that has passed. */
export const loop = (frames: number, model: (share: number) => Model, fittings?: Fittings): Art =>
  sequence(
    times(frames, (frame) => render(model(frame / frames))),
    fittings,
  );

/** The model is written nose down, a quarter turn on from the first heading. */
export const headings = (model: Model, fittings?: Fittings, renderer = render): Art => ({
  pose: "headings",
  pictures: times(HEADINGS, (index) => renderer(model, { turn: TURN * (index / HEADINGS - 0.25) })),
  ...fittings,
});

export const banks = (frames: 3 | 5, model: Model, fittings?: Fittings): Art => ({
  pose: "banks",
  pictures: times(frames, (index) => render(model, { roll: (FULL_ROLL * (index - (frames - 1) / 2)) / 2 })),
  ...fittings,
});
