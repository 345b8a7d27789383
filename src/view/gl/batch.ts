/**
 * Queues quads from the atlas in one typed array, because Kaboom's `drawSprite` makes a dozen objects for each.
 * Every corner lands on a whole pixel of the field.
 */
import { FLIP_X, FLIP_Y, type Frame, SWAP } from "../../../sprites/sprite.ts";
import { TURN } from "../../sim/internal.ts";
import { type Camera, isSameCamera, NO_CAMERA, shiftOf } from "./camera.ts";
import { type Paint, PLAIN } from "./paint.ts";

/** A corner is three 32-bit words: its place on screen, its place in the atlas, and its paint. */
export const WORDS_A_QUAD = 4 * 3;
export const BATCH_QUADS = 4096;

const pair = (x: number, y: number): number => (x & 0xffff) | (y << 16);

/** `Math.round`, several times quicker, for any place that a corner can hold. */
export const whole = (px: number): number => ((px + 0x8000 + 0.5) | 0) - 0x8000;

export type DrawQuads = (words: Int32Array, camera: Camera) => void;

/** Quads that were once queued, and what they depend on. */
export interface Recording {
  words: Int32Array;
  camera: Camera;
  edition: symbol;
}

export class Batch {
  readonly #words = new Int32Array(BATCH_QUADS * WORDS_A_QUAD);
  #length = 0;
  #flushes = 0;
  /** Recordings of another edition are out of date. */
  #edition = Symbol();
  #camera = NO_CAMERA;
  /** The camera last given, and its shift, if that is all it does. A shift is added here and so costs no draw call. */
  #given = NO_CAMERA;
  #shiftX = 0;
  #shiftY = 0;
  /** The frame last drawn, worked out once for a run of the same. */
  #frame: Frame | undefined;
  #width = 0;
  #height = 0;
  #centreX = 0;
  #centreY = 0;
  /** Its top left in the atlas, and the offsets from there to its right and its bottom. It may be stored mirrored. */
  #source = 0;
  #across = 0;
  #down = 0;
  readonly #solid: Frame;
  readonly #send: DrawQuads;

  /** `white` is a frame of solid white, from which shapes are drawn. */
  constructor(white: Frame, send: DrawQuads) {
    this.#solid = [white[0] + 1, white[1] + 1, 1, 1, 0, 0, 0];
    this.#send = send;
  }

  /** Sets the camera for the quads that follow. With none, they are fixed to the screen. */
  useCamera(camera: Camera | null): void {
    const given = camera ?? NO_CAMERA;
    if (given === this.#given) return;
    const shift = shiftOf(given);
    const next = shift ? NO_CAMERA : given;
    if (!isSameCamera(next, this.#camera)) this.flush();
    this.#given = given;
    this.#camera = next;
    this.#shiftX = shift?.x ?? 0;
    this.#shiftY = shift?.y ?? 0;
  }

  /** Draws a frame with its centre at a point. */
  sprite(frame: Frame, x: number, y: number, paint: Paint = PLAIN): void {
    this.#use(frame);
    this.#upright(whole(x) - this.#centreX, whole(y) - this.#centreY, this.#width, this.#height, paint);
  }

  /** The same, scaled and turned clockwise about its centre. */
  turned(frame: Frame, x: number, y: number, angle: number, scale = 1, paint: Paint = PLAIN): void {
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    this.#use(frame);
    const centreX = this.#centreX;
    const centreY = this.#centreY;
    // Rounding one corner and the two edges, rather than four corners, keeps the size steady in motion.
    const cornerX = whole(x) - whole(centreX * cos - centreY * sin);
    const cornerY = whole(y) - whole(centreX * sin + centreY * cos);
    const acrossX = whole(frame[2] * cos);
    const acrossY = whole(frame[2] * sin);
    const bottomX = cornerX - whole(frame[3] * sin);
    const bottomY = cornerY + whole(frame[3] * cos);
    this.#quad(
      this.#place(cornerX, cornerY),
      this.#place(cornerX + acrossX, cornerY + acrossY),
      this.#place(bottomX, bottomY),
      this.#place(bottomX + acrossX, bottomY + acrossY),
      paint,
    );
  }

  box(left: number, top: number, width: number, height: number, paint: Paint): void {
    this.#use(this.#solid);
    this.#upright(whole(left), whole(top), whole(width), whole(height), paint);
  }

  /** Part of a ring, between two radii and two angles. With no inner radius it is a wedge, or a disc. */
  arc(x: number, y: number, inner: number, outer: number, paint: Paint, from = 0, to = TURN): void {
    const segments = Math.ceil(((to - from) * Math.sqrt(outer)) / 2);
    this.#use(this.#solid);
    let lastInner = 0;
    let lastOuter = 0;
    for (let index = 0; index <= segments; index++) {
      const angle = from + ((to - from) * index) / segments;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      const near = this.#nearest(x + cos * inner, y + sin * inner);
      const far = this.#nearest(x + cos * outer, y + sin * outer);
      if (index > 0) this.#quad(lastInner, lastOuter, near, far, paint);
      lastInner = near;
      lastOuter = far;
    }
  }

  /** Adds one corner, with its place in the atlas in px. A quad is four: top left and right, bottom left and right. */
  corner(x: number, y: number, atlasX: number, atlasY: number, paint: Paint): void {
    if (this.#length === this.#words.length) this.flush();
    this.#words[this.#length++] = this.#nearest(x, y);
    this.#words[this.#length++] = pair(whole(atlasX), whole(atlasY));
    this.#words[this.#length++] = paint;
  }

  /** Draws, and returns a copy of the quads, unless the batch was flushed meanwhile. */
  record(draw: () => void): Recording | undefined {
    const [from, flushes] = [this.#length, this.#flushes];
    draw();
    if (flushes !== this.#flushes) return undefined;
    return { words: this.#words.slice(from, this.#length), camera: this.#given, edition: this.#edition };
  }

  /** Queues a recording again. Returns false instead if it is out of date. */
  repeat({ words, camera, edition }: Recording): boolean {
    if (edition !== this.#edition || camera !== this.#given) return false;
    if (this.#length + words.length > this.#words.length) this.flush();
    this.#words.set(words, this.#length);
    this.#length += words.length;
    return true;
  }

  /** Call it when the atlas or the language may have changed. */
  forgetRecordings(): void {
    this.#edition = Symbol();
  }

  flush(): void {
    const length = this.#length;
    this.#flushes++;
    // Empty the queue first: sending flushes Kaboom, which calls this again.
    this.#length = 0;
    if (length > 0) this.#send(this.#words.subarray(0, length), this.#camera);
  }

  #place(x: number, y: number): number {
    return pair(x + this.#shiftX, y + this.#shiftY);
  }

  #nearest(x: number, y: number): number {
    return this.#place(whole(x), whole(y));
  }

  #use(frame: Frame): void {
    if (frame !== this.#frame) this.#workOut(frame);
  }

  #workOut(frame: Frame): void {
    const flips = frame[6] ?? 0;
    const across = flips & SWAP ? frame[2] << 16 : frame[2];
    const down = flips & SWAP ? frame[3] : frame[3] << 16;
    this.#frame = frame;
    this.#width = frame[2] | 0;
    this.#height = frame[3] | 0;
    this.#centreX = Math.floor(frame[4]) | 0;
    this.#centreY = Math.floor(frame[5]) | 0;
    this.#source = pair(frame[0], frame[1]) + (flips & FLIP_X ? across : 0) + (flips & FLIP_Y ? down : 0);
    this.#across = (flips & FLIP_X ? -across : across) | 0;
    this.#down = (flips & FLIP_Y ? -down : down) | 0;
  }

  #upright(x: number, y: number, width: number, height: number, paint: Paint): void {
    const left = (x + this.#shiftX) & 0xffff;
    const right = (left + width) & 0xffff;
    const top = (y + this.#shiftY) << 16;
    const bottom = (top + (height << 16)) | 0;
    this.#quad(left | top, right | top, left | bottom, right | bottom, paint);
  }

  #quad(topLeft: number, topRight: number, bottomLeft: number, bottomRight: number, paint: Paint): void {
    if (this.#length === this.#words.length) this.flush();
    const words = this.#words;
    const at = this.#length;
    const source = this.#source;
    const across = this.#across;
    const down = this.#down;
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
