/** A set piece's name, and what to do there. It passes under the aircraft, and is gone before the ground arrives. */
import { ticks, WIDTH } from "../../sim/internal.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { CYAN, GOLD, WHITE } from "../gl/paint.ts";
import { LARGE, SMALL, writeCentred } from "./text.ts";
import { drawBand } from "./widgets.ts";

const MIDDLE = 196;
const SHOWN_TICKS = ticks(2.6);
const OPENING_TICKS = 6;
const SLIDE_TICKS = 14;

export function drawSetPieceTitle({ batch, effects: { setPiece }, time, display }: DrawContext): void {
  if (!setPiece) return;
  const { born, title, hint } = setPiece;
  const age = time - born;
  const open = Math.min(1, age / OPENING_TICKS, (SHOWN_TICKS - age) / OPENING_TICKS);
  if (open <= 0) return;
  const height = hint ? 32 : 20;
  drawBand(batch, MIDDLE, height * open, CYAN);
  if (open < 1) return;
  const toGo = display.calm ? 0 : WIDTH * (1 - easeOut(Math.min(1, age / SLIDE_TICKS)));
  writeCentred(batch, LARGE, title, MIDDLE - height / 2 + 3, GOLD, WIDTH / 2 + toGo);
  writeCentred(batch, SMALL, hint, MIDDLE + 6, WHITE, WIDTH / 2 - toGo);
}
