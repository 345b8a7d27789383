import { type Message, WIDTH } from "../../sim/internal.ts";
import type { Batch } from "../gl/batch.ts";
import { INK, NAVY, SLATE, tint, WHITE } from "../gl/paint.ts";
import { type Block, blockOf, SMALL, writeBlock } from "../text/index.ts";

/** A filled strip, lit from above. */
export function drawStrip(
  batch: Batch,
  left: number,
  top: number,
  width: number,
  height: number,
  colour: number,
): void {
  batch.box(left, top, width, height, tint(colour));
  batch.box(left, top, width, 1, tint(WHITE, 0.45));
  if (height > 3) batch.box(left, top + height - 2, width, 2, tint(INK, 0.27));
}

/** An outlined bar, filled to a share from the left. */
export function drawMeter(
  batch: Batch,
  left: number,
  top: number,
  width: number,
  height: number,
  share: number,
  colour: number,
): void {
  batch.box(left - 1, top - 1, width + 2, height + 2, tint(INK));
  batch.box(left, top, width, height, tint(SLATE));
  drawStrip(batch, left, top, Math.ceil(width * share), height, colour);
}

/** Small text on a dark plate with a coloured border. `middle` is that of its first line. */
export function drawPlate(batch: Batch, text: Block, x: number, middle: number, colour: number): void {
  const width = text.width + 6;
  const left = Math.round(x - width / 2);
  const top = middle - (SMALL.height >> 1) - (text.lines[0]?.top ?? 0);
  batch.box(left - 1, top - 3, width + 2, text.height + 6, tint(colour));
  batch.box(left, top - 2, width, text.height + 4, tint(INK));
  writeBlock(batch, text, top, colour, left + width / 2);
}

/** A plate in the middle of the field that says what to do. */
export function drawPrompt(batch: Batch, message: Message, middle: number): void {
  drawPlate(batch, blockOf(message, WIDTH - 8, 1), WIDTH / 2, middle, WHITE);
}

/** A dark band across the screen, with a coloured rule along each edge. */
export function drawBand(batch: Batch, middle: number, height: number, colour: number, ground = NAVY): void {
  const top = Math.round(middle - height / 2);
  const foot = top + Math.round(height);
  batch.box(0, top, WIDTH, height, tint(ground, 0.8));
  for (let y = top + 1; y < foot; y += 3) batch.box(0, y, WIDTH, 1, tint(INK, 0.27));
  batch.box(0, top - 3, WIDTH, 4, tint(INK));
  batch.box(0, foot - 1, WIDTH, 4, tint(INK));
  drawStrip(batch, 0, top - 2, WIDTH, 2, colour);
  drawStrip(batch, 0, foot, WIDTH, 2, colour);
}
