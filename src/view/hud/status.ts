/** The HUD: score, chain, threat and health along the top; the weapon and bombs in the bottom corners. */
import { msg, t } from "../../i18n/index.ts";
import {
  chainTimeLeft,
  HEIGHT,
  isStar,
  nextStarPoints,
  type Point,
  starClimb,
  WIDTH,
} from "../../sim/internal.ts";
import { spritesOf } from "../atlas.ts";
import { type Box, band, overlapsAny } from "../captions/box.ts";
import { draws } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { starSprite } from "../craft/stars.ts";
import { still } from "../frames.ts";
import type { Batch } from "../gl/batch.ts";
import {
  CYAN,
  GOLD,
  GREEN,
  glow,
  INK,
  NAVY,
  ORANGE,
  RED,
  SILVER,
  SLATE,
  STEEL,
  silhouette,
  tint,
  WHITE,
} from "../gl/paint.ts";
import { retained } from "../gl/retained.ts";
import { Z } from "../layers.ts";
import {
  figuresOf,
  LARGE,
  type Line,
  lineOf,
  memo,
  SMALL,
  shortened,
  typeset,
  write,
  writeRight,
} from "../text/index.ts";
import { drawBombs, drawTrick, drawWeapon } from "./armament.ts";
import { drawDraftBar } from "./draft.ts";
import { drawMeter, drawStrip } from "./widgets.ts";

const ICONS = spritesOf("icon", ["life", "heart", "heart-empty"]);
const HEART = still(ICONS.heart);
const PANEL_HEIGHT = 22;
const MARGIN = 4;
/** The words along the foot of the field. */
export const FOOT_ROW = band(HEIGHT - 21, 18);
const SCORE_DIGITS = 7;
/** The width of the meter of the chain's time. */
const CHAIN_PX = 16;
const GAUGE = {
  height: 17,
  pitch: 5,
  /** The px before its bars grow too tall to write over. */
  lowWidth: 39,
  colours: [GREEN, GREEN, GREEN, GOLD, GOLD, GOLD, ORANGE, ORANGE, RED, RED],
};
/** How long the screen's edges stay red after the player is hurt. */
const HURT_TICKS = 30;
const STAR_MISSED_TICKS = 30;

/** The px that each label has. */
const ROOM = { best: 106, threat: 55, hits: 62 };

// Translators: Under the score. At most 17 letters.
const NEW_BEST = msg("New best");
// Translators: Over the gauge of how hard the enemy is pressing. At most 9 letters.
const THREAT = msg("Threat");
// Translators: Under the score. At most 17 letters, of which the number may take 7.
const bestOf = (best: number): Line =>
  shortened(SMALL, t("Best {score}", { score: String(best) }), ROOM.best);
// Translators: How many times the plane has been hit, in a corner. At most 10 letters, with the number.
const hitsOf = memo((hits: number) => shortened(SMALL, t("Hits {hits}", { hits }), ROOM.hits), 1);
const zerosOf = memo((digits: number) => typeset(LARGE, "0".repeat(Math.max(0, SCORE_DIGITS - digits))), 1);

/** Adds each element as a fixed game object, tagged `hud` and with its own name. One with a `room` gives it up to the page's words. */
export function addStatus(context: DrawContext): void {
  const { k } = context;
  const add = (
    name: string,
    x: number,
    y: number,
    z: number,
    draw: (context: DrawContext, at: Point) => void,
    room?: Box,
  ): void => {
    const drawing = draws(context, (_, { pos }) => {
      if (!room || !overlapsAny(room, context.covered)) draw(context, pos);
    });
    k.add(["hud", name, k.pos(x, y), k.fixed(), k.z(z), drawing]);
  };
  add("panel", 0, 0, Z.hud, drawPanel);
  add("score", MARGIN, 4, Z.hud, drawScore);
  add("star-value", MARGIN, 44, Z.lowHud, drawStarValue, { left: 0, top: 44, width: 44, height: 8 });
  add("best", MARGIN, 15, Z.hud, drawBest);
  add("threat", 114, 2, Z.hud, drawThreat);
  add("lives", WIDTH - MARGIN, 6, Z.hud, drawLives);
  add("weapon", MARGIN, HEIGHT - 12, Z.lowHud, drawWeapon, FOOT_ROW);
  add("draft-bar", WIDTH / 2, HEIGHT - 10, Z.lowHud, drawDraftBar, FOOT_ROW);
  add("bombs", WIDTH - MARGIN, HEIGHT - 10, Z.lowHud, drawBombs);
  add("trick", WIDTH - MARGIN, HEIGHT - 31, Z.lowHud, drawTrick, band(HEIGHT - 31, 7));
}

function drawPanel(context: DrawContext, { x, y }: Point): void {
  const { batch } = context;
  drawHurt(context);
  batch.box(x, y, WIDTH, PANEL_HEIGHT, tint(NAVY, 0.67));
  batch.box(x, y + PANEL_HEIGHT, WIDTH, 1, tint(SILVER, 0.4));
  batch.box(x, y + PANEL_HEIGHT + 1, WIDTH, 1, tint(INK, 0.4));
}

const drawDigits = retained((batch: Batch, x: number, y: number, score: number) => {
  const digits = typeset(LARGE, String(score));
  const zeros = zerosOf(digits.text.length);
  write(batch, zeros, x, y, STEEL);
  write(batch, digits, x + zeros.width, y);
});

const drawChain = retained(
  (batch: Batch, x: number, y: number, kills: number, multiplier: number, filledPx: number) => {
    const hot = multiplier > 1;
    const factor = figuresOf(LARGE, multiplier, "X");
    const left = hot ? x + factor.width + 3 : x;
    if (hot) write(batch, factor, x, y, CYAN);
    write(batch, figuresOf(SMALL, kills), left, y + 1, hot ? CYAN : WHITE);
    drawMeter(batch, left + 1, y + 10, CHAIN_PX, 2, filledPx / CHAIN_PX, hot ? CYAN : SILVER);
  },
);

/** The score, with the chain under it. It moves up to make room for the best. */
function drawScore({ batch, best, world: { score, chain } }: DrawContext, { x, y }: Point): void {
  drawDigits(batch, x, best ? y - 4 : y, score);
  if (chain.kills < 2) return;
  drawChain(
    batch,
    x,
    y + PANEL_HEIGHT,
    chain.kills,
    chain.multiplier,
    Math.ceil(CHAIN_PX * chainTimeLeft(chain)),
  );
}

/** What the next star is worth. It dims for a moment when a miss has cut it. */
function drawStarValue({ batch, world, effects, time }: DrawContext, { x, y }: Point): void {
  if (world.starStreak === 0 && !world.pickups.some(isStar)) return;
  const cut = time - effects.starMissedAt < STAR_MISSED_TICKS;
  const colour = cut ? STEEL : starClimb(world) === 1 ? CYAN : WHITE;
  batch.sprite(still(starSprite(world)), x + 5, y + 3);
  write(batch, figuresOf(SMALL, nextStarPoints(world)), x + 13, y, colour);
}

const writeBest = retained((batch: Batch, x: number, y: number, best: number, isPassed: boolean) => {
  const line = isPassed ? lineOf(NEW_BEST, ROOM.best) : bestOf(best);
  write(batch, line, x, y + Math.max(0, line.rise - 1), isPassed ? GREEN : SILVER);
});

/** The best score so far, in green once it is passed. */
function drawBest({ batch, best, world: { score } }: DrawContext, { x, y }: Point): void {
  if (best) writeBest(batch, x, y, best, score > best);
}

const drawGauge = retained((batch: Batch, x: number, y: number, lit: number) => {
  const { pitch, colours } = GAUGE;
  const label = lineOf(THREAT, ROOM.threat);
  write(batch, label, x + Math.min(0, GAUGE.lowWidth - label.width), Math.max(y, label.rise), SILVER);
  for (let index = 0; index < colours.length; index++) {
    const height = 3 + Math.round((index * index) / 7);
    const left = x + index * pitch;
    const top = y + GAUGE.height - height + 1;
    batch.box(left, top, pitch, height + 1, tint(INK));
    drawStrip(batch, left, top, pitch - 1, height, index < lit ? (colours[index] as number) : SLATE);
  }
});

/** The threat looks like a handset's signal bars, with an arrow while the director is moving it. */
function drawThreat({ batch, world: { threat, director }, time }: DrawContext, { x, y }: Point): void {
  const { pitch, colours } = GAUGE;
  drawGauge(batch, x, y, Math.max(1, Math.round(threat * colours.length)));
  if (director.trend === 0) return;
  const tipX = x + colours.length * pitch + 5;
  const middle = y + 10 - director.trend * (Math.floor(time / 12) % 3);
  const paint = tint(director.trend > 0 ? ORANGE : CYAN);
  for (let row = 0; row < 4; row++) {
    batch.box(tipX - row, middle + director.trend * (row - 1), 1 + 2 * row, 1, paint);
  }
}

/** The centre of a heart, counted from 1 at the right edge. */
const heartX = (right: number, place: number): number => right - place * (HEART[2] + 1) + HEART[4] + 1;

const drawHearts = retained(
  (batch: Batch, x: number, y: number, hp: number, maxHp: number, lives: number) => {
    const figures = figuresOf(SMALL, lives);
    for (let index = 0; index < maxHp; index++)
      batch.sprite(index < hp ? HEART : still(ICONS["heart-empty"]), heartX(x, maxHp - index), y);
    writeRight(batch, figures, x, y + 7);
    batch.sprite(still(ICONS.life), x - figures.width - 9, y + 10);
  },
);

/** Hearts, with the lives under them, or the hits of a plane that cannot die. `x` is their right edge. */
function drawLives({ batch, world: { player, debug }, time }: DrawContext, { x, y }: Point): void {
  if (debug.durable) {
    writeRight(batch, hitsOf(player.hits), x, y);
    return;
  }
  const { hp, maxHp, lives } = player;
  drawHearts(batch, x, y, hp, maxHp, lives);
  if (hp === 1) batch.sprite(HEART, heartX(x, maxHp), y, silhouette(WHITE, 0.4 + 0.4 * Math.sin(time / 6)));
}

function drawHurt({ batch, effects, time }: DrawContext): void {
  const left = 1 - (time - effects.hurtAt) / HURT_TICKS;
  if (left <= 0) return;
  for (let width = 3; width <= 9; width += 3) {
    batch.box(0, 0, width, HEIGHT, glow(RED, left * 0.3));
    batch.box(WIDTH - width, 0, width, HEIGHT, glow(RED, left * 0.3));
  }
}
