/** What an enemy says, typed out on a strip under the boss bar. */
import { ticks, WIDTH } from "../../sim/internal.ts";
import type { DrawContext } from "../context.ts";
import { GOLD, INK, NAVY, ORANGE, tint, WHITE } from "../gl/paint.ts";
import { SMALL, widthOf, write } from "./text.ts";

const STRIP = { top: 50, height: 15, padding: 5 };
const SHOWN_TICKS = ticks(3);
const LETTERS_A_TICK = 1.5;
/** The heights of the signal's bars, in px. */
const BARS = [3, 5, 7];
const SIGNAL_WIDTH = 12;

export function drawRadio({ batch, effects: { radio }, time, display }: DrawContext): void {
  if (!radio || time - radio.born > SHOWN_TICKS) return;
  const age = Math.max(0, time - radio.born);
  const { top, height, padding } = STRIP;
  const width = widthOf(SMALL, radio.text) + SIGNAL_WIDTH + 2 * padding;
  const left = Math.round((WIDTH - width) / 2);
  batch.box(left - 2, top - 2, width + 4, height + 4, tint(INK));
  batch.box(left - 1, top - 1, width + 2, height + 2, tint(ORANGE));
  batch.box(left, top, width, height, tint(NAVY));
  BARS.forEach((bar, index) => {
    batch.box(left + padding + 3 * index, top + 11 - bar, 2, bar, tint(GOLD));
  });
  const typed = display.calm ? radio.text : radio.text.slice(0, age * LETTERS_A_TICK);
  write(batch, SMALL, typed, left + padding + SIGNAL_WIDTH, top + 4, WHITE);
}
