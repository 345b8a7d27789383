/** The transition to new ground: a cloud bank covers the screen while the ground is repainted. */
import { approach } from "../../sim/internal.ts";
import type { Scenery } from "./band.ts";
import type { Ground } from "./ground.ts";

/** These are real time, not ticks, so that the transition also finishes while the game is paused. */
const CLOSING_MS = 160;
const PARTING_MS = 560;
const LONGEST_FRAME_MS = 80;

/** Ground that moves further than this in a frame, in px, would be gone before it was painted. */
const FASTEST_SCROLL = 160;

export class Transition {
  readonly #ground: Ground;
  #lastScroll = 0;
  /** From 0 (clear) to 1 (nothing shows through). */
  cover = 0;
  /** The landscape on screen, which is the old one until the cover is complete. Undefined before the first frame. */
  landscape: Scenery["landscape"] | undefined;
  scroll = 0;

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  /** Whether more frames would change nothing, while the world stands still. */
  get isSettled(): boolean {
    return this.cover === 0 && this.#ground.isUpToDate;
  }

  /** Does one frame's work. */
  update(scenery: Scenery, scroll: number, frameMs: number): void {
    const ground = this.#ground;
    // While the cover closes, the ring must keep the old picture.
    const mayCollect = ground.isReady || this.cover === 1;
    ground.look(scenery, Math.floor(scroll));
    // The very first picture is part of loading.
    if (!this.landscape) ground.paintAtOnce(scenery);
    if (mayCollect) ground.collect();
    if (Math.abs(scroll - this.#lastScroll) <= FASTEST_SCROLL) ground.order(scenery);
    this.#lastScroll = scroll;

    const { isReady } = ground;
    if (isReady) {
      this.scroll = scroll;
      this.landscape = scenery.landscape;
    }
    const elapsedMs = Math.min(frameMs, LONGEST_FRAME_MS);
    this.cover = approach(this.cover, isReady ? 0 : 1, elapsedMs / (isReady ? PARTING_MS : CLOSING_MS));
  }
}
