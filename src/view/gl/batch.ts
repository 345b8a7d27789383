/**
 * Queues quads from the atlas in one typed array, because Kaboom's `drawSprite` makes a dozen objects for each.
 * Every corner lands on a whole pixel of the field.
 */
import { FLIP_X, FLIP_Y, type Frame, SWAP } from "../../../sprites/sprite.ts";
import { type Camera, isSameCamera, NO_CAMERA } from "./camera.ts";
import { type Paint, PLAIN } from "./paint.ts";

/** A corner is three 32-bit words: its place on screen, its place in the atlas, and its paint. */
export const WORDS_A_QUAD = 4 * 3;
export const BATCH_QUADS = 4096;

const pair = (x: number, y: number): number => (x & 0xffff) | (y << 16);
const point = (x: number, y: number): number => pair(Math.round(x), Math.round(y));

export type DrawQuads = (words: Int32Array, camera: Camera) => void;

export class Batch {
  readonly #words = new Int32Array(BATCH_QUADS * WORDS_A_QUAD);
  #length = 0;
  #camera = NO_CAMERA;
  readonly #solid: Frame;
  readonly #send: DrawQuads;

  /** `white` is a frame of solid white, from which shapes are drawn. */
  constructor(white: Frame, send: DrawQuads) {
    this.#solid = [white[0] + 1, white[1] + 1, 1, 1, 0, 0, 0];
    this.#send = send;
  }

  /** Sets the camera for the quads that follow. With none, they are fixed to the screen. */
  useCamera(camera: Camera | null): void {
    const next = camera ?? NO_CAMERA;
    if (!isSameCamera(next, this.#camera)) this.flush();
    this.#camera = next;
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
    const bottomX = cornerX - Math.round(frame[3] * sin);
    const bottomY = cornerY + Math.round(frame[3] * cos);
    this.#quad(
      frame,
      pair(cornerX, cornerY),
      pair(cornerX + acrossX, cornerY + acrossY),
      pair(bottomX, bottomY),
      pair(bottomX + acrossX, bottomY + acrossY),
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

  /** Adds one corner, with its place in the atlas in px. A quad is four: top left and right, bottom left and right. */
  corner(x: number, y: number, atlasX: number, atlasY: number, paint: Paint): void {
    if (this.#length === this.#words.length) this.flush();
    this.#words[this.#length++] = point(x, y);
    this.#words[this.#length++] = point(atlasX, atlasY);
    this.#words[this.#length++] = paint;
  }

  flush(): void {
    const length = this.#length;
    // Empty the queue first: sending flushes Kaboom, which calls this again.
    this.#length = 0;
    if (length > 0) this.#send(this.#words.subarray(0, length), this.#camera);
  }

  #upright(frame: Frame, left: number, top: number, right: number, bottom: number, paint: Paint): void {
    this.#quad(frame, pair(left, top), pair(right, top), pair(left, bottom), pair(right, bottom), paint);
  }

  #quad(
    frame: Frame,
    topLeft: number,
    topRight: number,
    bottomLeft: number,
    bottomRight: number,
    paint: Paint,
  ): void {
    if (this.#length === this.#words.length) this.flush();
    const words = this.#words;
    const at = this.#length;
    // The atlas offsets from the frame's left to its right, and from its top to its bottom. It may be stored mirrored.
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
    words[at + 6] = bottomLeft;
    words[at + 7] = source + down;
    words[at + 8] = paint;
    words[at + 9] = bottomRight;
    words[at + 10] = source + across + down;
    words[at + 11] = paint;
    this.#length = at + WORDS_A_QUAD;
  }
}
