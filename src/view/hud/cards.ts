/** The cards between the fighting: a stage's briefing, the boss warning and the tally. */

import type { Comp, GameObj } from "kaboom";
import { msg, msgIn } from "../../i18n/index.ts";
import { briefingTicks, clamp, modeOf, PHASE_TICKS, ticks, WIDTH, type World } from "../../sim/internal.ts";
import { BREAK_UP_SECONDS } from "../../timing.ts";
import type { Box } from "../captions/box.ts";
import { isCrossed } from "../captions/dangers.ts";
import { draws, everyFrame, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN, GOLD, INK, ORANGE, RED, SILVER, SLATE, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import {
  type Block,
  LARGE,
  lineOf,
  memo,
  SMALL,
  typeset,
  write,
  writeBlock,
  writeCentred,
  writeRight,
} from "../text/index.ts";
import { drawBuild } from "./build.ts";
import { briefingIn, cardOf, hasCard, tallyIn, warningIn } from "./card-layout.ts";
import { drawMedalRow } from "./medals.ts";
import { drawReport } from "./report.ts";
import { drawBand } from "./widgets.ts";

const OPEN_TICKS = 10;
const LETTERS_A_TICK = 2;
/** The tally waits for the boss to burst, and then shows a row every so many ticks. */
const TALLY_DELAY = ticks(BREAK_UP_SECONDS.boss) + 50;
const ROW_TICKS = 9;

// Translators: A row of the tally after a boss, beside its number. At most 18 letters.
const ROWS = [
  { count: "kills", name: msgIn("a count of enemies", "Shot down") },
  { count: "bestChain", name: msg("Best chain") },
  { count: "nearMisses", name: msg("Near misses") },
  { count: "hits", name: msg("Hits taken") },
  { count: "bonus", name: msg("Bonus") },
] as const;
const ROW_NAME_WIDTH = 108;

type Phase = World["progress"]["phase"];

/** The card that each phase of a stage shows. `age` is the ticks since the phase began. */
const CARDS: Partial<Record<Phase, (context: DrawContext, age: number) => void>> = {
  briefing: drawBriefing,
  warning: drawWarning,
  tally: (context, age) => drawTally(context, age - TALLY_DELAY),
};

/** A card is a game object, tagged `card` and with its phase's name, for as long as the phase lasts. */
export const cardSpawner = (context: DrawContext): Comp =>
  spawner(
    context,
    (world) => (hasCard(world) ? [world.progress.phase] : []),
    (phase) => phase,
    ({ k }, phase) => [
      "card",
      phase,
      k.fixed(),
      k.z(Z.cards),
      everyFrame((self: GameObj) => {
        const { world, display } = context;
        if (hasCard(world)) self.z = isCrossed(cardOf(world, display).box, world) ? Z.underAircraft : Z.cards;
      }),
      draws(context, ({ world, lag }) => CARDS[phase]?.(context, world.progress.elapsed - lag)),
    ],
  );

/** Draws a band that opens and later shuts, and says whether it is open enough to write on. */
function openBand(
  { batch }: DrawContext,
  age: number,
  life: number,
  { top, height }: Box,
  colour: number,
  ground?: number,
): boolean {
  const open = clamp(Math.min(age, life - age) / OPEN_TICKS, 0, 1);
  if (open > 0) drawBand(batch, top + height / 2, height * open, colour, ground);
  return open === 1;
}

/** How far from its place a heading still is as it slides in, in px. */
const slide = (age: number): number => WIDTH * Math.max(0, 1 - (age - OPEN_TICKS) / 14) ** 3;

/** `top` is that of a large line, on which small ones are centred. */
function drawTitle({ batch }: DrawContext, title: Block, top: number, shift: number, colour = WHITE): void {
  writeBlock(batch, title, top + (LARGE.height - title.height) / 2, colour, WIDTH / 2 + shift);
}

function drawBriefing(context: DrawContext, age: number): void {
  const { batch, world, display } = context;
  const { box, heading, title, body, isReport } = briefingIn(world, display);
  const { top } = box;
  if (!openBand(context, age, briefingTicks(world), box, CYAN)) return;
  writeCentred(batch, heading, top + 8 - heading.drop, CYAN, WIDTH / 2 - slide(age));
  drawTitle(context, title, top + 21, slide(age));
  if (isReport) {
    drawReport(context, body, top + 42);
    return;
  }
  batch.box(WIDTH / 2 - 60, top + 41, 120, 1, tint(SLATE));
  writeBlock(batch, body, top + 49, WHITE, WIDTH / 2, (age - 2 * OPEN_TICKS) * LETTERS_A_TICK);
}

function drawWarning(context: DrawContext, age: number): void {
  const { batch, world, display } = context;
  const { box, heading, title, body } = warningIn(world, display);
  const { top, height } = box;
  if (!openBand(context, age, PHASE_TICKS.warning, box, RED, 0x380808)) return;
  const march = display.calm ? 0 : Math.floor(age / 2) % 16;
  drawHazardTape(context, top + 1, march);
  drawHazardTape(context, top + height - 7, 15 - march);
  const lit = display.calm || Math.floor(age / 20) % 2 === 0;
  drawTitle(context, heading, top + 14, -slide(age), lit ? ORANGE : WHITE);
  drawTitle(context, title, top + 38, slide(age));
  if (body) writeBlock(batch, body, top + 61);
}

function drawHazardTape({ batch }: DrawContext, top: number, shift: number): void {
  batch.box(0, top, WIDTH, 6, tint(INK));
  for (let x = shift - 16; x < WIDTH + 6; x += 16) {
    for (let row = 0; row < 6; row += 2) batch.box(x - row, top + row, 8, 2, tint(GOLD));
  }
}

const countOf = memo((count: number, outOf?: number) =>
  typeset(SMALL, outOf === undefined ? `${count}` : `${count}/${outOf}`),
);

/** The ticks since a row of the tally was due. */
const since = (age: number, row: number): number => age - OPEN_TICKS - (row + 1) * ROW_TICKS;

function drawTally(context: DrawContext, age: number): void {
  const { batch, world } = context;
  const { tally } = world;
  const { box, title } = tallyIn(world);
  const { top } = box;
  if (!openBand(context, age, PHASE_TICKS.tally - TALLY_DELAY, box, CYAN)) return;
  drawTitle(context, title, top + 10, slide(age));
  for (let row = 0; row < ROWS.length && since(age, row) >= 0; row++) {
    const { count, name } = ROWS[row] as (typeof ROWS)[number];
    const y = top + 36 + row * 14;
    const counted = Math.round(tally[count] * Math.min(1, since(age, row) / (2 * ROW_TICKS)));
    const figures = countOf(counted, count === "kills" ? tally.enemies : undefined);
    batch.box(38, y - 2, WIDTH - 76, 12, tint(SLATE, 0.4));
    write(batch, lineOf(name, ROW_NAME_WIDTH), 43, y, SILVER);
    writeRight(batch, figures, WIDTH - 43, y, count === "bonus" ? CYAN : WHITE);
  }
  if (modeOf(world).medals) drawMedalRow(context, top + 108, since(age, ROWS.length + 1));
  else drawBuild(batch, world.player.upgrades, top + 110);
}
