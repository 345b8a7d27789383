/**
 * Tools for the frames in which a boss changes into its second form.
 * They are cut from the two forms' own pictures where possible, because repeated pixels compress well.
 */
import { noise } from "../../kit/noise.ts";
import { colourAt, cropped, type Picture, recoloured, stacked } from "../../kit/picture.ts";
import { type Art, sequence } from "../../kit/poses.ts";
import { CLEAR, tone } from "../../palette.ts";

/** The colours of a burning edge, one for each px inwards. */
const EMBERS = [tone("fire", 4), tone("fire", 3), tone("fire", 2), tone("fire", 0)];

/** A frame for each step. The two forms themselves are not among the frames. */
export const morph = <Step>(steps: Step[], frame: (step: Step) => Picture): Art =>
  sequence(steps.map((step) => cropped(frame(step))));

export const whole = ({ pictures }: Art): Picture => pictures[0] as Picture;

/** A boss has lost some health by the time it changes. */
export const scarred = ({ pictures }: Art): Picture => pictures[1] as Picture;

/** The part of a picture where `keeps` is true. */
export const cut = (picture: Picture, keeps: (x: number, y: number) => boolean): Picture =>
  cropped(recoloured(picture, (x, y) => (keeps(x, y) ? colourAt(picture, x, y) : CLEAR)));

/** The part of a picture where `depth`, in px, is positive, with a ragged, glowing edge. */
export const burnt = (picture: Picture, depth: (x: number, y: number) => number): Picture =>
  cropped(
    recoloured(picture, (x, y) => {
      const inside = depth(x, y) + 2 * noise(x / 9, y / 9);
      return inside < 0 ? CLEAR : (EMBERS[Math.floor(inside)] ?? colourAt(picture, x, y));
    }),
  );

/** A line of fire across the screen at `front`, with the old picture above it and the new one below. */
export const burningInto = (before: Picture, after: Picture, front: number): Picture =>
  stacked(
    cut(after, (_, y) => y > front - 4),
    burnt(before, (x, y) => (front - y) / 1.6 + 2 * noise(x / 13, front)),
  );
