/** The cards between the fighting: a stage's briefing, the boss warning and the tally. */

import type { Comp, GameObj } from "kaboom";
import { msg, msgIn, t } from "../../i18n/index.ts";
import {
  briefingTicks,
  clamp,
  kindIn,
  modeOf,
  PHASE_TICKS,
  ticks,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { BREAK_UP_SECONDS } from "../../timing.ts";
import type { Box } from "../captions/box.ts";
import { isCrossed } from "../captions/dangers.ts";
import { bodyFont } from "../captions/label.ts";
import { cardOf, hasCard } from "../captions/reserved.ts";
import { draws, everyFrame, spawner } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { CYAN, GOLD, INK, ORANGE, RED, SILVER, SLATE, tint, WHITE } from "../gl/paint.ts";
import { Z } from "../layers.ts";
import { drawBuild } from "./build.ts";
import { drawMedalRow } from "./medals.ts";
import { drawReport } from "./report.ts";
import { LARGE, SMALL, widthOf, write, writeCentred, writeRight } from "./text.ts";
import { drawBand } from "./widgets.ts";

const OPEN_TICKS = 10;
const LETTERS_A_TICK = 2;
/** The tally waits for the boss to burst, and then shows a row every so many ticks. */
const TALLY_DELAY = ticks(BREAK_UP_SECONDS.boss) + 50;
const ROW_TICKS = 9;

// Translators: In large letters as a boss comes. At most 12 letters.
const WARNING = msgIn("a boss is coming", "Warning");
// Translators: The heading of the tally after a boss. At most 19 letters.
const OUTCOMES = { round: msg("Round clear"), stage: msg("Stage clear"), escaped: msg("Boss escaped") };
// Translators: A row of the tally after a boss, beside its number. At most 18 letters.
const ROWS = {
  kills: msgIn("a count of enemies", "Shot down"),
  bestChain: msg("Best chain"),
  nearMisses: msg("Near misses"),
  hits: msg("Hits taken"),
  bonus: msg("Bonus"),
};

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

/** A pack's title may be too long for the large letters. */
function drawTitle({ batch }: DrawContext, title: string, top: number, age: number): void {
  const text = title.toUpperCase();
  writeCentred(batch, widthOf(LARGE, text) < WIDTH ? LARGE : SMALL, text, top, WHITE, WIDTH / 2 + slide(age));
}

function drawBriefing(context: DrawContext, age: number): void {
  const { batch, world, display } = context;
  const { heading, title, text, isReport } = modeOf(world).briefing(world);
  const { box, lines, linePx } = cardOf(world, display);
  const { top } = box;
  const font = bodyFont(display);
  if (!openBand(context, age, briefingTicks(world), box, CYAN)) return;
  writeCentred(batch, SMALL, `- ${t(heading)} -`, top + 8, CYAN, WIDTH / 2 - slide(age));
  drawTitle(context, t(title), top + 21, age);
  if (isReport) {
    drawReport(context, t(text), top + 42);
    return;
  }
  batch.box(WIDTH / 2 - 60, top + 41, 120, 1, tint(SLATE));
  let typed = Math.max(0, age - 2 * OPEN_TICKS) * LETTERS_A_TICK;
  lines.forEach((line, row) => {
    const left = (WIDTH - widthOf(font, line)) / 2;
    write(batch, font, line.slice(0, Math.max(0, typed)), left, top + 49 + row * linePx);
    typed -= line.length;
  });
}

function drawWarning(context: DrawContext, age: number): void {
  const { batch, world, display } = context;
  const { title } = kindIn(world, world.progress.boss);
  const { box, lines, linePx } = cardOf(world, display);
  const { top, height } = box;
  if (!openBand(context, age, PHASE_TICKS.warning, box, RED, 0x380808)) return;
  const march = display.calm ? 0 : Math.floor(age / 2) % 16;
  drawHazardTape(context, top + 1, march);
  drawHazardTape(context, top + height - 7, 15 - march);
  const lit = display.calm || Math.floor(age / 20) % 2 === 0;
  writeCentred(
    batch,
    LARGE,
    [...t(WARNING).toUpperCase()].join(" "),
    top + 14,
    lit ? ORANGE : WHITE,
    WIDTH / 2 - slide(age),
  );
  drawTitle(context, t(title), top + 38, age);
  for (const [row, line] of lines.entries())
    writeCentred(batch, bodyFont(display), line, top + 61 + row * linePx);
}

function drawHazardTape({ batch }: DrawContext, top: number, shift: number): void {
  batch.box(0, top, WIDTH, 6, tint(INK));
  for (let x = shift - 16; x < WIDTH + 6; x += 16) {
    for (let row = 0; row < 6; row += 2) batch.box(x - row, top + row, 8, 2, tint(GOLD));
  }
}

function drawTally(context: DrawContext, age: number): void {
  const { batch, world, display } = context;
  const { tally, progress } = world;
  const { box } = cardOf(world, display);
  const { top } = box;
  const { upgrades } = world.player;
  if (!openBand(context, age, PHASE_TICKS.tally - TALLY_DELAY, box, CYAN)) return;
  const cleared = world.race ? OUTCOMES.round : OUTCOMES.stage;
  const heading = t(progress.bossDown ? cleared : OUTCOMES.escaped).toUpperCase();
  writeCentred(batch, LARGE, heading, top + 10, WHITE, WIDTH / 2 + slide(age));
  const rows = [
    [ROWS.kills, tally.kills, `/${tally.enemies}`],
    [ROWS.bestChain, tally.bestChain, ""],
    [ROWS.nearMisses, tally.nearMisses, ""],
    [ROWS.hits, tally.hits, ""],
    [ROWS.bonus, tally.bonus, ""],
  ] as const;
  const since = (row: number): number => age - OPEN_TICKS - (row + 1) * ROW_TICKS;
  rows.forEach(([name, value, suffix], row) => {
    if (since(row) < 0) return;
    const y = top + 36 + row * 14;
    const counted = Math.round(value * Math.min(1, since(row) / (2 * ROW_TICKS)));
    batch.box(38, y - 2, WIDTH - 76, 12, tint(SLATE, 0.4));
    write(batch, SMALL, t(name).toUpperCase(), 43, y, SILVER);
    writeRight(batch, SMALL, counted + suffix, WIDTH - 43, y, row === rows.length - 1 ? CYAN : WHITE);
  });
  if (modeOf(world).medals) drawMedalRow(context, top + 132, since(rows.length + 1));
  else drawBuild(batch, upgrades, top + 110);
}
