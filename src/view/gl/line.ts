import type { Point } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { still } from "../frames.ts";
import type { Batch } from "./batch.ts";
import type { Paint } from "./paint.ts";

const [WHITE_X, WHITE_Y] = still(spriteOf("pixel"));

/** A straight line, `width` px wide. Its ends are level or upright, so that a thin one keeps its width in whole pixels. */
export function drawLine(batch: Batch, from: Point, to: Point, width: number, paint: Paint): void {
  const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const half = Math.max(1, Math.round(width)) / 2;
  for (const { x, y } of [from, to])
    for (const side of [-half, half])
      batch.corner(isSteep ? x + side : x, isSteep ? y : y + side, WHITE_X + 1, WHITE_Y + 1, paint);
}
