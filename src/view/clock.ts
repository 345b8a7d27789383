import { TICKS_PER_SECOND } from "../sim/internal.ts";

/** A frame that took longer than this counts for no more, so the game never rushes to catch up after a stall. */
const LONGEST_FRAME_MS = 70;
/** The most ticks run in one frame, so that fast-forwarding cannot freeze the page. */
export const MOST_TICKS_A_FRAME = 2000;

/** Turns frames, which come at any rate, into ticks, which come 60 times a second. */
export interface Clock {
  /** How many ticks are due at a frame's timestamp. */
  ticksDue(nowMs: number, speed: number): number;
  /** How far behind the last tick the picture should be drawn, in ticks: more than 0, and at most 1. */
  lag(): number;
}

export function createClock(): Clock {
  let lastMs: number | undefined;
  let pendingTicks = 0;
  return {
    ticksDue(nowMs, speed) {
      const elapsedMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS);
      lastMs = nowMs;
      if (elapsedMs > 0 && speed > 0) {
        pendingTicks = Math.min(
          pendingTicks + (elapsedMs * speed * TICKS_PER_SECOND) / 1000,
          MOST_TICKS_A_FRAME,
        );
      }
      const due = Math.floor(pendingTicks);
      pendingTicks -= due;
      return due;
    },
    lag: () => 1 - pendingTicks,
  };
}
