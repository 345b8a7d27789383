/** The bank of cloud that the player flies through while a whole screen of ground is painted afresh. */
import { approach } from "../../sim/math/scalar.ts";
import { Ground, ROWS_PER_FRAME, type Scenery } from "./ground.ts";

/** It counts frames, not ticks, so that it also runs its course while the world is held still. */
const CLOSING_FRAMES = 12;
const PARTING_FRAMES = 36;
const MS_PER_FRAME = 2;

export class Curtain {
  readonly ground = new Ground();
  /** From 0 (clear) to 1 (nothing shows through). */
  cover = 1;
  /** The bottom row of the picture to show: the old one, until the cloud has closed over it. */
  bottom = 0;
  landscape: Scenery["landscape"] = "islands";
  /** Whether the ring holds the picture that was last asked for. */
  ready = false;

  /** Does one frame's work, and calls `onRow` whenever `ground.pixels` holds a new row of the ring. */
  update(scenery: Scenery, scroll: number, onRow: (slot: number) => void): void {
    const bottom = Math.max(0, Math.floor(scroll));
    const missing = this.ground.missing(scenery, bottom);
    this.ready = false;
    if (this.cover === 1 || missing <= ROWS_PER_FRAME) {
      // Behind full cover a slow device may take more frames, but rows that are in view cannot wait.
      const deadlineMs =
        missing > ROWS_PER_FRAME ? performance.now() + MS_PER_FRAME : Number.POSITIVE_INFINITY;
      this.ready = this.ground.fill(scenery, bottom, onRow, deadlineMs);
    }
    if (this.ready) {
      this.bottom = bottom;
      this.landscape = scenery.landscape;
    }
    this.cover = approach(this.cover, this.ready ? 0 : 1, 1 / (this.ready ? PARTING_FRAMES : CLOSING_FRAMES));
  }
}
