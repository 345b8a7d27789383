/** Draws the text that captions/ has placed, each within its box. */
import { COMBINATION_RULES, type Combination, clamp, ticks, UPGRADE_RULES } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { Box } from "../captions/box.ts";
import type { Placed } from "../captions/captions.ts";
import { PADDING } from "../captions/label.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { still } from "../frames.ts";
import { CYAN, INK, tint, WHITE } from "../gl/paint.ts";
import { write } from "../text/index.ts";
import { drawIcon, drawTile } from "./build.ts";

const OPEN_TICKS = 8;
const FADE_TICKS = 10;
/** A combination's upgrades meet as its fanfare begins. */
const MEET_TICKS = ticks(0.55);
const TILE_PX = 30;

export function drawCaptionsUnder(context: DrawContext): void {
  for (const text of context.texts) if (text.isUnder) drawText(context, text);
}

export function drawCaptionsOver(context: DrawContext): void {
  for (const text of context.texts) if (!text.isUnder) drawText(context, text);
}

function drawText(
  context: DrawContext,
  { label, box, from = 0, until = Number.POSITIVE_INFINITY }: Placed,
): void {
  const { batch, world, display } = context;
  const { style, colour, sprite, combination } = label;
  const age = world.tick - from;
  const opacity = Math.min(1, (until - world.tick) / FADE_TICKS);
  const middle = box.left + box.width / 2;
  if (style !== "bare") {
    const open = style === "title" && !display.calm ? easeOut(clamp(age / OPEN_TICKS, 0, 1)) : 1;
    const width = box.width * open;
    const left = middle - width / 2;
    const rule = style === "title" ? 2 : 1;
    batch.box(left, box.top, width, box.height, tint(INK, 0.8 * opacity));
    batch.box(left, box.top, width, rule, tint(colour, opacity));
    batch.box(left, box.top + box.height - rule, width, rule, tint(colour, opacity));
  }
  if (combination && age < MEET_TICKS) {
    drawMeeting(context, combination, box, age);
    return;
  }
  let top = box.top + PADDING[style].height;
  for (const { line, colour: ink, indent, height } of label.lines) {
    const left = middle - (indent + line.width) / 2;
    const iconX = left + indent / 2 - 2;
    const iconY = top + height / 2;
    if (indent && sprite) batch.sprite(still(spriteOf(sprite)), iconX, iconY, tint(WHITE, opacity));
    if (indent && combination) drawIcon(batch, COMBINATION_RULES[combination].icon, iconX, iconY, 2, WHITE);
    write(
      batch,
      line,
      left + indent,
      top + (height - line.font.height + line.rise - line.drop) / 2,
      ink,
      opacity,
    );
    top += height;
  }
}

function drawMeeting({ batch, display }: DrawContext, name: Combination, box: Box, age: number): void {
  const { needs } = COMBINATION_RULES[name];
  const widest = (box.width - TILE_PX) / (needs.length - 1);
  const apart = display.calm ? TILE_PX : widest * (1 - (age / MEET_TICKS) ** 2);
  needs.forEach((need, index) => {
    const x = box.left + box.width / 2 + apart * (index - (needs.length - 1) / 2);
    drawTile(batch, UPGRADE_RULES[need].icon, x, box.top + box.height / 2, 2, CYAN);
  });
}
