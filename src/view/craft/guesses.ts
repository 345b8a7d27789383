/** The rival's guess: a ghost of the player's plane, in brackets, where she expects it. Her score is on her health bar. */
import { msg, t } from "../../i18n/index.ts";
import { clamp, duelNotes, type Guess, HEIGHT, ticks, WIDTH, type World } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { bossOf } from "../boss.ts";
import type { DrawContext } from "../context.ts";
import { easeOut } from "../effects/particles.ts";
import { leaning } from "../frames.ts";
import { INK, ORANGE, RED, SILVER, silhouette, tint } from "../gl/paint.ts";
import { BOSS_BAR } from "../hud/boss-bar.ts";
import { memo, SMALL, shortened, writeRight } from "../text/index.ts";

/** The brackets close in from this many px further out, over so many ticks. */
const CLOSING = { px: 14, ticks: 12 };
const SCORE_WIDTH = 140;
const ARM_PX = 9;
/** A mark stays until her fire has passed it, and for at least this long after its verdict. */
const VERDICT_TICKS = ticks(0.8);
const FADE_TICKS = 10;

const COLOURS: Record<Guess["verdict"], number> = { open: ORANGE, right: RED, wrong: SILVER, void: ORANGE };

export function drawGuesses(context: DrawContext): void {
  for (const enemy of context.world.enemies) {
    const guess = enemy.boards.duel && !enemy.dismissed && duelNotes.get(enemy).guess;
    if (guess) drawGuess(context, guess);
  }
}

function drawGuess(context: DrawContext, guess: Guess): void {
  const { batch, world } = context;
  const { verdict, passesAt, settledAt } = guess;
  // A wrong guess throws her, so no more is fired on it.
  const endsAt = Math.max(settledAt + VERDICT_TICKS, verdict === "wrong" ? 0 : passesAt);
  const opacity = verdict === "open" ? 1 : Math.min(1, (endsAt - world.tick) / FADE_TICKS);
  if (opacity <= 0) return;
  const colour = COLOURS[verdict];
  drawBrackets(context, guess, colour, opacity);

  const [x, y] = [clamp(guess.x, 14, WIDTH - 14), Math.min(guess.y, HEIGHT - 18)];
  const frame = leaning(spriteOf(world.player.plane), 0);
  batch.sprite(frame, x + 1, y + 1, silhouette(INK, 0.4 * opacity));
  batch.sprite(frame, x, y, silhouette(colour, 0.55 * opacity));
}

// Translators: Vixen's guess at where the player will fly or whether they will bomb, and her boast when it was right. Keep it short.
const GUESSES = { bomb: msg("Bomb?"), place: msg("Here?"), right: msg("Called it") };

/** The words over a mark, which captions/ finds a place for. */
export function guessWords({ claim, verdict, settledAt }: Guess, { tick }: World): string | undefined {
  if (verdict === "open") return claim === "bombs-barrages" ? GUESSES.bomb : GUESSES.place;
  return verdict === "right" && tick < settledAt + VERDICT_TICKS ? GUESSES.right : undefined;
}

function drawBrackets(
  { batch, world, display }: DrawContext,
  guess: Guess,
  colour: number,
  opacity: number,
): void {
  const { x, y, halfWidth, halfHeight, madeAt } = guess;
  const slack = display.calm
    ? 0
    : CLOSING.px * (1 - easeOut(Math.min(1, (world.tick - madeAt) / CLOSING.ticks)));
  const [left, right] = [Math.max(1, x - halfWidth - slack), Math.min(WIDTH - 1, x + halfWidth + slack)];
  const [top, bottom] = [y - halfHeight - slack, Math.min(HEIGHT - 1, y + halfHeight + slack)];
  batch.box(left, top, right - left, bottom - top, tint(colour, 0.14 * opacity));
  for (const [paint, rim] of [
    [tint(INK, 0.6 * opacity), 1],
    [tint(colour, opacity), 0],
  ] as const) {
    const bar = (atX: number, atY: number, width: number, height: number): void =>
      batch.box(atX - rim, atY - rim, width + 2 * rim, height + 2 * rim, paint);
    for (const armX of [left, right - ARM_PX])
      for (const edge of [top, bottom - 2]) bar(armX, edge, ARM_PX, 2);
    for (const edge of [left, right - 2])
      for (const armY of [top, bottom - ARM_PX]) bar(edge, armY, 2, ARM_PX);
  }
}

// Translators: The score of Vixen's guesses, on her health bar. At most 20 letters, with the numbers.
const scoreOf = memo(
  (right: number, wrong: number) =>
    shortened(SMALL, t("{right} right, {wrong} wrong", { right, wrong }), SCORE_WIDTH),
  1,
);

export function drawGuessScore({ batch, world }: DrawContext): void {
  const boss = bossOf(world);
  if (!boss?.boards.duel) return;
  const { right, wrong } = duelNotes.get(boss);
  if (right + wrong === 0) return;
  const { left, top, width } = BOSS_BAR;
  writeRight(batch, scoreOf(right, wrong), left + width - 1, top + 1, ORANGE);
}
