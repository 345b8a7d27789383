/** Turns a model into the frames of a sprite. */

import type { Entry } from "../layout.ts";
import { FLIP_X, FLIP_Y, type Mount, type Sprite, SWAP } from "../sprite.ts";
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
export interface Art extends Omit<Entry, "names" | "sizes"> {
  pictures: Picture[];
}

export const TURN = 2 * Math.PI;
const HEADINGS = 16;
/** Radians from one banking frame to the next. */
const ROLL_STEP = 0.3;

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

/** The headings that are rendered: from straight down, to down and right. The rest are reflections of these. */
const RENDERED = [4, 3, 2];

/** Where a reflection takes a heading. */
function reflectedHeading(heading: number, flips: number): number {
  const swapped = flips & SWAP ? HEADINGS / 4 - heading : heading;
  const mirrored = flips & FLIP_X ? HEADINGS / 2 - swapped : swapped;
  return ((flips & FLIP_Y ? -mirrored : mirrored) + HEADINGS) % HEADINGS;
}

/** From best to worst. Swapping the axes leaves the light at the top left; a flip moves it to another corner. */
const REFLECTIONS = [
  0,
  SWAP,
  FLIP_X,
  SWAP | FLIP_X,
  FLIP_Y,
  SWAP | FLIP_Y,
  FLIP_X | FLIP_Y,
  SWAP | FLIP_X | FLIP_Y,
];

const HEADING_CELS = times(HEADINGS, (heading): [picture: number, flips: number] => {
  const source = (flips: number): number =>
    RENDERED.findIndex((rendered) => reflectedHeading(rendered, flips) === heading);
  const flips = REFLECTIONS.find((candidate) => source(candidate) >= 0) as number;
  return [source(flips), flips];
});

/** The model is written nose down, a quarter turn on from the first heading. */
export const headings = (model: Model, fittings?: Fittings, renderer = render): Art => ({
  pose: "headings",
  pictures: RENDERED.map((heading) => renderer(model, { turn: TURN * (heading / HEADINGS - 0.25) })),
  cels: HEADING_CELS,
  ...fittings,
});

/** A lean to the left is the mirror image of a lean to the right. */
export function banks(frames: 3 | 5, model: Model, fittings?: Fittings): Art {
  const level = (frames - 1) / 2;
  return {
    pose: "banks",
    pictures: times(level + 1, (step) => render(model, { roll: step * ROLL_STEP })),
    cels: times(frames, (frame) => [Math.abs(frame - level), frame < level ? FLIP_X : 0]),
    ...fittings,
  };
}
