import { WIDTH } from "../../sim/internal.ts";
import type { Batch } from "../gl/batch.ts";
import { INK, NAVY, SLATE, tint, WHITE } from "../gl/paint.ts";
import { SMALL, widthOf, write } from "./text.ts";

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

export const plateWidth = (text: string): number => widthOf(SMALL, text) + 6;

/** Small text on a dark plate with a coloured border. */
export function drawPlate(batch: Batch, text: string, left: number, middle: number, colour: number): void {
  const width = plateWidth(text);
  batch.box(left - 1, middle - 6, width + 2, 13, tint(colour));
  batch.box(left, middle - 5, width, 11, tint(INK));
  write(batch, SMALL, text, left + 3, middle - 3, colour);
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
