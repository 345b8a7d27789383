/** The pieces of an enemy beam. src/view/craft/beams.ts fits them together. */
import { lamp, lone, type Model } from "../kit/layers.ts";
import { between, draw, type Picture } from "../kit/picture.ts";
import { type Art, loop, sequence, still, times } from "../kit/poses.ts";
import { hoop, joined, oval, rays } from "../kit/shapes.ts";
import { type Colour, INK, tone } from "../palette.ts";
import { renderBold } from "./bullets.ts";

/** Up to a slice through a beam 24 px wide at 45°, which is 34 px long, and its ripple. */
const SLICES = { shortest: 6, count: 31 };
/** The share of the way from the rim to the middle at which each tone above 2 starts. */
const BANDS = [0.14, 0.38, 0.6];

/** The colour of one pixel across a beam: a dark rim, then pink that brightens to a white core. */
function across(index: number, length: number): Colour {
  const inset = Math.min(index, length - 1 - index);
  const share = (inset - 0.5) / (length / 2 - 1);
  return inset === 0 ? INK : tone("pink", 2 + BANDS.filter((band) => share > band).length);
}

/** One slice for each length, a pixel thick, lying along the given axis. */
const slices = (axisX: number, axisY: number): Art =>
  sequence(
    times(SLICES.count, (frame): Picture => {
      const length = SLICES.shortest + frame;
      const first = -Math.floor(length / 2);
      const last = first + length - 1;
      const box = between(first * axisX, first * axisY, last * axisX, last * axisY);
      return draw(box, (x, y) => across(x + y - first, length));
    }),
  );

const DOT: Model = [lamp("pink", hoop(0, 0, 1, 0.2), 3), lamp("pink", oval(0, 0, 0.5), 5)];

/** Sparks fall into a growing ball. */
const charge = (share: number): Model =>
  lone(
    lamp("pink", rays(6, 10 - share * 6, 13 - share * 7, share / 12, 0.9), 4),
    lamp("pink", oval(0, 0, 3.2 + share * 2), 3),
    lamp("pink", oval(0, 0, 1.6 + share * 2), 5),
  );

const flare = (radius: number): Art =>
  loop(2, (share) => {
    const burst = (scale: number) =>
      joined(
        oval(0, 0, radius * scale),
        rays(4, 0, radius * 1.7 * scale, share / 4, radius * 0.6 * scale),
        rays(4, 0, radius * 1.35 * scale, share / 4 + 1 / 8, radius * 0.6 * scale),
      );
    return lone(lamp("pink", burst(1), 3), lamp("pink", burst(0.82), 4), lamp("pink", burst(0.64), 5));
  });

export const BEAMS: Record<string, Art> = {
  "beam-row": slices(1, 0),
  "beam-column": slices(0, 1),
  "beam-dot": still(DOT),
  "beam-dot-contrast": sequence([renderBold(DOT)]),
  "beam-charge": loop(4, charge),
  "beam-flare": flare(7.5),
  "beam-flare-large": flare(14),
};
