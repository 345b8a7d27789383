/**
 * Queues quads from the atlas in one typed array, because Kaboom's `drawSprite` makes a dozen objects for each.
 * Every corner lands on a whole pixel.
 */
import { FLIP_X, FLIP_Y, type Frame, SWAP } from "../../../sprites/sprite.ts";
import { type Paint, PLAIN } from "./paint.ts";

/** A corner is three 32-bit words: its place on screen, its place in the atlas, and its paint. */
export const WORDS_A_QUAD = 4 * 3;
export const BATCH_QUADS = 4096;

const pair = (x: number, y: number): number => (x & 0xffff) | (y << 16);
const point = (x: number, y: number): number => pair(Math.round(x), Math.round(y));

export class Batch {
  readonly #words = new Int32Array(BATCH_QUADS * WORDS_A_QUAD);
  #length = 0;
  readonly #solid: Frame;
  readonly #send: (words: Int32Array) => void;

  /** `white` is a frame of solid white, from which shapes are drawn. */
  constructor(white: Frame, send: (words: Int32Array) => void) {
    this.#solid = [white[0] + 1, white[1] + 1, 1, 1, 0, 0, 0];
    this.#send = send;
  }

  /** Draws a frame with its centre at a point. */
  sprite(frame: Frame, x: number, y: number, paint: Paint = PLAIN): void {
    const left = Math.round(x) - Math.floor(frame[4]);
    const top = Math.round(y) - Math.floor(frame[5]);
    this.#upright(frame, left, top, left + frame[2], top + frame[3], paint);
  }

  /** The same, scaled and turned clockwise about its centre. */
  turned(frame: Frame, x: number, y: number, angle: number, scale = 1, paint: Paint = PLAIN): void {
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    const centreX = Math.floor(frame[4]);
    const centreY = Math.floor(frame[5]);
    // Rounding one corner and the two edges, rather than four corners, keeps the size steady in motion.
    const cornerX = Math.round(x) - Math.round(centreX * cos - centreY * sin);
    const cornerY = Math.round(y) - Math.round(centreX * sin + centreY * cos);
    const acrossX = Math.round(frame[2] * cos);
    const acrossY = Math.round(frame[2] * sin);
    const footX = cornerX - Math.round(frame[3] * sin);
    const footY = cornerY + Math.round(frame[3] * cos);
    this.#quad(
      frame,
      pair(cornerX, cornerY),
      pair(cornerX + acrossX, cornerY + acrossY),
      pair(footX, footY),
      pair(footX + acrossX, footY + acrossY),
      paint,
    );
  }

  box(left: number, top: number, width: number, height: number, paint: Paint): void {
    const x = Math.round(left);
    const y = Math.round(top);
    this.#upright(this.#solid, x, y, x + Math.round(width), y + Math.round(height), paint);
  }

  /** Part of a ring, between two radii and two angles. With no inner radius it is a wedge, or a disc. */
  arc(x: number, y: number, inner: number, outer: number, paint: Paint, from = 0, to = 2 * Math.PI): void {
    const segments = Math.ceil(((to - from) * Math.sqrt(outer)) / 2);
    let lastInner = 0;
    let lastOuter = 0;
    for (let index = 0; index <= segments; index++) {
      const angle = from + ((to - from) * index) / segments;
      const near = point(x + Math.cos(angle) * inner, y + Math.sin(angle) * inner);
      const far = point(x + Math.cos(angle) * outer, y + Math.sin(angle) * outer);
      if (index > 0) this.#quad(this.#solid, lastInner, lastOuter, near, far, paint);
      lastInner = near;
      lastOuter = far;
    }
  }

  flush(): void {
    if (this.#length > 0) this.#send(this.#words.subarray(0, this.#length));
    this.#length = 0;
  }

  #upright(frame: Frame, left: number, top: number, right: number, bottom: number, paint: Paint): void {
    this.#quad(frame, pair(left, top), pair(right, top), pair(left, bottom), pair(right, bottom), paint);
  }

  #quad(
    frame: Frame,
    topLeft: number,
    topRight: number,
    footLeft: number,
    footRight: number,
    paint: Paint,
  ): void {
    if (this.#length === this.#words.length) this.flush();
    const words = this.#words;
    const at = this.#length;
    // The steps through the atlas that go across and down the picture, which may be stored as a reflection.
    const flips = frame[6] ?? 0;
    let across = flips & SWAP ? frame[2] << 16 : frame[2];
    let down = flips & SWAP ? frame[3] : frame[3] << 16;
    let source = pair(frame[0], frame[1]);
    if (flips & FLIP_X) {
      source += across;
      across = -across;
    }
    if (flips & FLIP_Y) {
      source += down;
      down = -down;
    }
    words[at] = topLeft;
    words[at + 1] = source;
    words[at + 2] = paint;
    words[at + 3] = topRight;
    words[at + 4] = source + across;
    words[at + 5] = paint;
    words[at + 6] = footLeft;
    words[at + 7] = source + down;
    words[at + 8] = paint;
    words[at + 9] = footRight;
    words[at + 10] = source + across + down;
    words[at + 11] = paint;
    this.#length = at + WORDS_A_QUAD;
  }
}
