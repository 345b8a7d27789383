/** The transition to new ground: a cloud bank covers the screen while the ground is repainted. */
import { approach } from "../../sim/internal.ts";
import { Ground, type Scenery } from "./ground.ts";

/** These are real time, not ticks, so that the transition also finishes while the game is paused. */
const CLOSING_MS = 160;
const PARTING_MS = 560;
const LONGEST_FRAME_MS = 80;

/** Up to this many missing rows are painted in view, in one frame. */
export const ROWS_IN_VIEW = 12;
/** Behind full cover, a frame stops at this many rows or this much time, whichever comes first. */
export const ROWS_UNDER_COVER = 48;
const PAINTING_MS = 2;
/** However slow the device, it paints at least one row per this many ms, which is faster than the scroll. */
const MS_PER_ROW = 8;

export class Transition {
  readonly ground = new Ground();
  /** From 0 (clear) to 1 (nothing shows through). */
  cover = 0;
  /** The landscape on screen, which is the old one until the cover is complete. Undefined before the first frame. */
  landscape: Scenery["landscape"] | undefined;
  scroll = 0;

  /** Does one frame's work, and calls `onRow` whenever `ground.pixels` holds a new row of the ring. */
  update(scenery: Scenery, scroll: number, frameMs: number, onRow: (slot: number) => void): void {
    const bottom = Math.floor(scroll);
    const elapsedMs = Math.min(frameMs, LONGEST_FRAME_MS);
    const missing = this.ground.missing(scenery, bottom);
    // The very first picture is part of loading, so it is painted whole.
    const atOnce = missing <= ROWS_IN_VIEW || !this.landscape;
    const deadlineMs = performance.now() + PAINTING_MS;
    const mustStop = (rows: number): boolean =>
      !atOnce &&
      (rows >= ROWS_UNDER_COVER || (rows > elapsedMs / MS_PER_ROW && performance.now() > deadlineMs));
    const mayPaint = atOnce || this.cover === 1;
    const ready = missing === 0 || (mayPaint && this.ground.fill(scenery, bottom, onRow, mustStop));
    if (ready) {
      this.scroll = scroll;
      this.landscape = scenery.landscape;
    }
    this.cover = approach(this.cover, ready ? 0 : 1, elapsedMs / (ready ? PARTING_MS : CLOSING_MS));
  }
}
