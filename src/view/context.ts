import type { Mark, Speech } from "../sim/internal.ts";
import type { Box } from "./captions/box.ts";
import type { Placed } from "./captions/captions.ts";
import type { Effects } from "./effects/effects.ts";
import type { Engine } from "./engine.ts";
import type { InterpolatedState } from "./playback.ts";
import type { DisplaySettings, RacedGhost } from "./types.ts";

/** The state to draw in one frame. */
export interface FrameState extends InterpolatedState {
  effects: Effects;
  /** In ticks, with a fraction. It keeps running after a world has ended, so the last explosion can finish. */
  time: number;
  display: DisplaySettings;
  /** The best score so far, if there is one. */
  best?: number;
  ghost?: RacedGhost;
  hasOwnRadio?: boolean;
  covered?: readonly Box[];
  /** The captions, signs and numbers that have a place in this frame, and what an enemy is saying. */
  texts: Placed[];
  radio?: Speech;
  hasHud: boolean;
  /** What the plane's equipment shows. */
  marks: Mark[];
}

/** What scenes and components work from. It is one object, refreshed before the game objects update. */
export interface DrawContext extends Engine, FrameState {}

/**
 * The ground scrolls by whole pixels. Subtract this from the y of whatever stands on it, or it would shimmer.
 * The extra hundredth stops a unit that is exactly between two pixels from flipping between them.
 */
export const groundSlip = ({ scroll }: DrawContext): number => (scroll % 1) + 0.01;
