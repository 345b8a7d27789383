/** A fork's two signs. The one on the plane's side is lit, with arrows that run up to it and a bar for the time left. */
import { msg, t } from "../../i18n/index.ts";
import {
  FORK_GIFTS,
  FORK_TICKS,
  HEIGHT,
  isForkOpen,
  SIDES,
  type Side,
  type Signpost,
  SUPPLIES,
  WIDTH,
} from "../../sim/internal.ts";
import { spritesOf } from "../atlas.ts";
import { type Box, band } from "../captions/box.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { still } from "../frames.ts";
import { CYAN, INK, NAVY, SILVER, STEEL, tint, WHITE } from "../gl/paint.ts";
import { blockOf, headingOf, LARGE, memo, writeBlock } from "../text/index.ts";
import { drawMeter, drawPrompt } from "./widgets.ts";

const GIFTS = spritesOf("pickup", SUPPLIES);
const SIGN = { width: 112, top: 112, height: 90 };
const FOOT = SIGN.top + SIGN.height;
/** A hint starts this far down its sign. One that is taller than its room makes both signs grow upwards. */
const HINT = { top: 27, room: 27, width: SIGN.width - 10, lines: 6 };
/** From the middle of the prompt to the signs. */
const PROMPT_GAP = 12;
const UNFOLD_TICKS = 10;
const ARROW_SPACING = 44;
const DASH_SPACING = 16;
// Translators: One line above the two signs where the route forks. At most 38 letters.
const PROMPTS = { open: msg("Fly left or right"), fixed: msg("This race has a set route") };

const wordsOn = memo(
  ({ title, hint }: Signpost) => ({
    title: headingOf(t(title), SIGN.width - 4),
    hint: blockOf(hint, HINT.width, HINT.lines),
  }),
  2,
);

const topOf = ({ left, right }: Record<Side, Signpost>): number =>
  SIGN.top + HINT.room - Math.max(HINT.room, wordsOn(left).hint.height, wordsOn(right).hint.height);

/** The signs and their prompt. */
export function forkBox(signposts: Record<Side, Signpost>): Box {
  const top = topOf(signposts) - PROMPT_GAP - 7;
  return band(top, FOOT + 2 - top);
}

export function drawFork(context: DrawContext): void {
  const { batch, world, display } = context;
  const { fork } = world.progress;
  if (!fork || !isForkOpen(world)) return;
  const age = world.tick - fork.openedAt;
  const open = display.calm ? 1 : easeOut(Math.min(1, age / UNFOLD_TICKS));
  drawLanes(context, fork.side);
  for (const side of SIDES) drawSign(context, fork.signposts, side, side === fork.side, open, age);
  drawPrompt(batch, fork.fixed ? PROMPTS.fixed : PROMPTS.open, topOf(fork.signposts) - PROMPT_GAP);
}

/** A line down the middle, with shade over the side that is not chosen and arrows up the one that is. */
function drawLanes({ batch, time, display }: DrawContext, lit: Side): void {
  const run = display.calm ? 0 : Math.floor(time);
  batch.box(lit === "left" ? WIDTH / 2 : 0, 0, WIDTH / 2, HEIGHT, tint(INK, 0.27));
  for (let y = FOOT + 6; y < HEIGHT; y += DASH_SPACING) {
    batch.box(WIDTH / 2 - 2, y - 1, 4, 10, tint(INK, 0.6));
    batch.box(WIDTH / 2 - 1, y, 2, 8, tint(WHITE));
  }
  const { x } = FORK_GIFTS[lit];
  for (let y = HEIGHT - (run % ARROW_SPACING); y > FOOT + 6; y -= ARROW_SPACING) {
    for (let out = -8; out <= 8; out++) {
      const top = y + Math.abs(out);
      batch.box(x + 2 * out - 1, top, 2, 6, tint(INK, 0.4));
      batch.box(x + 2 * out - 1, top + 1, 2, 4, tint(CYAN, 0.8));
    }
  }
}

function drawSign(
  { batch }: DrawContext,
  signposts: Record<Side, Signpost>,
  side: Side,
  isLit: boolean,
  open: number,
  age: number,
): void {
  const { x, y } = FORK_GIFTS[side];
  const { title, hint } = wordsOn(signposts[side]);
  const left = x - SIGN.width / 2;
  const top = topOf(signposts);
  const height = Math.max(4, (FOOT - top) * open);
  const rim = isLit ? 2 : 1;
  batch.box(left - 1, top - 1, SIGN.width + 2, height + 2, tint(INK));
  batch.box(left, top, SIGN.width, height, tint(isLit ? CYAN : STEEL));
  batch.box(left + rim, top + rim, SIGN.width - 2 * rim, height - 2 * rim, tint(isLit ? NAVY : INK));
  if (open < 1) return;
  writeBlock(batch, title, top + 7 + (LARGE.height - title.height) / 2, isLit ? CYAN : SILVER, x);
  writeBlock(batch, hint, top + HINT.top, isLit ? WHITE : SILVER, x);
  batch.sprite(still(GIFTS[signposts[side].gives]), x, y);
  if (isLit) drawMeter(batch, left + 8, FOOT - 10, SIGN.width - 16, 4, 1 - age / FORK_TICKS, CYAN);
}
