/** Draws lines and blocks on the batch. */
import { WIDTH } from "../../sim/internal.ts";
import type { Batch } from "../gl/batch.ts";
import { tint, WHITE } from "../gl/paint.ts";
import { frameOfRun } from "./run-cache.ts";
import type { Line, Stamp } from "./typeset.ts";
import type { Block } from "./wrap.ts";

const ALL = 1 << 20;

/** `top` is that of its capitals. A line that is being typed out shows only its first glyphs. */
export function write(
  batch: Batch,
  { stamps }: Line,
  left: number,
  top: number,
  colour = WHITE,
  opacity = 1,
  typed = ALL,
): void {
  const paint = tint(colour, opacity);
  for (let index = 0; index < stamps.length && index + 1 <= typed; index++) {
    const stamp = stamps[index] as Stamp;
    const frame = stamp.run ? frameOfRun(stamp.run) : stamp.frame;
    if (frame) batch.sprite(frame, Math.round(left) + stamp.x, Math.round(top) + stamp.y, paint);
  }
}

export function writeCentred(batch: Batch, line: Line, top: number, colour = WHITE, x = WIDTH / 2): void {
  write(batch, line, x - line.width / 2, top, colour);
}

export function writeRight(batch: Batch, line: Line, right: number, top: number, colour = WHITE): void {
  write(batch, line, right - line.width, top, colour);
}

/** Each line is centred on `x`. */
export function writeBlock(
  batch: Batch,
  { lines }: Block,
  top: number,
  colour = WHITE,
  x = WIDTH / 2,
  typed = ALL,
): void {
  let left = typed;
  for (const line of lines) {
    write(batch, line, x - line.width / 2, top + line.top, colour, 1, left);
    left -= line.stamps.length;
  }
}

export function writeFlushLeft(batch: Batch, { lines }: Block, left: number, top: number): void {
  for (const line of lines) write(batch, line, left, top + line.top);
}
