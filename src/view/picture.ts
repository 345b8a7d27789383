import type { Effects } from "./effects/effects.ts";
import type { Batch } from "./gl/batch.ts";
import type { Moment } from "./playback.ts";
import type { Look } from "./types.ts";

/** All that is needed to draw any part of one frame. */
export interface Picture extends Moment {
  batch: Batch;
  effects: Effects;
  /** In ticks, with a fraction. It runs on after a world has ended, so that the last explosion does. */
  time: number;
  look: Look;
  hud: boolean;
}

/**
 * The ground moves by whole pixels, so what stands on it is drawn this much higher than it is, or it would shimmer.
 * The extra hundredth keeps a unit that stands exactly between two pixels on one of them.
 */
export const groundSlip = ({ scroll }: Picture): number => (scroll % 1) + 0.01;
