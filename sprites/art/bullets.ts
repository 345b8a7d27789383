/** Enemy bullets. Each way of moving has its own outline. Those with a direction are written flying down. */
import { gap, lamp, lone, type Model } from "../kit/layers.ts";
import { outlined, type Picture } from "../kit/picture.ts";
import { type Art, headings, sequence, times } from "../kit/poses.ts";
import { type Attitude, render } from "../kit/render.ts";
import { hoop, joined, oval, polygon, rays, rod, type Shape } from "../kit/shapes.ts";
import { INK, type Ramp, WHITE } from "../palette.ts";

/** The core swells and shrinks. */
const ball = (ramp: Ramp, radius: number, swell: number): Model => [
  lamp(ramp, oval(0, 0, radius), 2),
  lamp(ramp, oval(0, 0, radius - 0.5), 3),
  lamp(ramp, oval(0, 0, radius * (0.62 + swell)), 4),
  lamp(ramp, oval(0, 0, radius * (0.46 + swell)), 5),
];

const DART: Model = [
  lamp("pink", rod(0, -4, 0, 1.5, 1.4, 3), 3),
  lamp("pink", rod(0, -2, 0, 1, 1.2, 2.1), 5),
];

const CRESCENT: Model = [
  lamp("pink", oval(0, -3, 6.6, 5.7), 3),
  lamp("pink", oval(0, -2.4, 4.9, 4.2), 4),
  lamp("pink", oval(0, -2, 3.9, 3.6), 5),
  gap(oval(0, -6.2, 5.3, 4.7)),
];

const COMET: Model = [
  lamp("pink", rod(0, -13, 0, -2, 0.6, 1.6), 2),
  lamp("pink", joined(oval(0, 0, 3.3), rod(0, -9, 0, -2, 0.6, 1.6)), 3),
  lamp("pink", rod(0, -6, 0, 0, 0.6, 0.9), 4),
  lamp("pink", oval(0, 0, 2.1), 5),
];

/** A falling bomb with tail fins. A plain teardrop would be mistaken for the dart. */
const DROP: Model = [
  lamp("violet", polygon("0,-2 4,-7 0,-6"), 3),
  lamp("violet", oval(0, 0.4, 3.5, 3.9), 3),
  lamp("violet", rod(0, -5, 0, 0, 0.6, 1.2), 4),
  lamp("violet", oval(0, 0.4, 2.2, 2.5), 5),
];

/** Its upright and slanting points take turns to be the long ones. */
const star = (frame: number): Model =>
  lone(
    lamp("pink", rays(4, 0, 6, frame / 8, 2.6), 3),
    lamp("pink", rays(4, 0, 4.3, frame / 8, 1.5), 4),
    lamp("pink", joined(oval(0, 0, 1.5), rays(4, 0, 2.9, frame / 8)), 5),
  );

/** Three seeds that swell as if about to burst. */
function pod(swell: number): Model {
  const seeds = (radius: number): Shape => joined(oval(0, 3, radius), oval(3, -2, radius));
  return [
    lamp("violet", seeds(2.5 + swell * 0.9), 3),
    lamp("violet", seeds(1.2 + swell * 1.1), 4),
    lamp("violet", joined(seeds(0.6 + swell * 0.6), oval(0, 0, 1.5)), 5),
  ];
}

/** A ball inside a turning ring of gun barrels. */
const orb = (share: number): Model =>
  lone(
    lamp("pink", rays(8, 6, 8.6, share / 8, 1.7), 3),
    lamp("violet", oval(0, 0, 6), 1),
    lamp("pink", hoop(0, 0, 6, 0.6), 4),
    ...ball("violet", 4.5, 0.15),
  );

/** A white halo and a second dark rim, which show on any ground and in any colour vision. */
export const renderBold = (model: Model, attitude?: Attitude): Picture =>
  outlined(outlined(render(model, attitude), WHITE), INK);

function bullets(suffix: string, renderer: typeof render): Record<string, Art> {
  const twoFrames = (model: (frame: number) => Model): Art =>
    sequence(times(2, (frame) => renderer(model(frame))));
  const shapes = {
    small: twoFrames((frame) => ball("pink", 3.5, frame / 10)),
    large: twoFrames((frame) => ball("violet", 5.2, frame / 10)),
    dart: headings(DART, {}, renderer),
    crescent: headings(CRESCENT, {}, renderer),
    comet: headings(COMET, {}, renderer),
    drop: headings(DROP, {}, renderer),
    star: twoFrames(star),
    pod: twoFrames(pod),
    orb: twoFrames((frame) => orb(frame / 2)),
  };
  return Object.fromEntries(Object.entries(shapes).map(([shape, art]) => [`bullet-${shape}${suffix}`, art]));
}

export const BULLETS: Record<string, Art> = { ...bullets("", render), ...bullets("-contrast", renderBold) };
