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
import { Z } from "../layers.ts";
import {
  figuresOf,
  LARGE,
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
const PANEL_HEIGHT = 22;
const MARGIN = 4;
/** The words along the foot of the field. */
export const FOOT_ROW = band(HEIGHT - 21, 18);
const SCORE_DIGITS = 7;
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
const bestOf = memo(
  (best: number) => shortened(SMALL, t("Best {score}", { score: String(best) }), ROOM.best),
  1,
);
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

/** The score, with the chain under it. */
function drawScore({ batch, best, world: { score, chain } }: DrawContext, { x, y }: Point): void {
  const digits = figuresOf(LARGE, score);
  const zeros = zerosOf(digits.text.length);
  // It moves up to make room for the best.
  const line = best ? y - 4 : y;
  write(batch, zeros, x, line, STEEL);
  write(batch, digits, x + zeros.width, line);
  if (chain.kills < 2) return;
  const hot = chain.multiplier > 1;
  const multiplier = figuresOf(LARGE, chain.multiplier, "X");
  const left = hot ? x + multiplier.width + 3 : x;
  const top = y + PANEL_HEIGHT;
  if (hot) write(batch, multiplier, x, top, CYAN);
  write(batch, figuresOf(SMALL, chain.kills), left, top + 1, hot ? CYAN : WHITE);
  drawMeter(batch, left + 1, top + 10, 16, 2, chainTimeLeft(chain), hot ? CYAN : SILVER);
}

/** What the next star is worth. It dims for a moment when a miss has cut it. */
function drawStarValue({ batch, world, effects, time }: DrawContext, { x, y }: Point): void {
  if (world.starStreak === 0 && !world.pickups.some(isStar)) return;
  const cut = time - effects.starMissedAt < STAR_MISSED_TICKS;
  const colour = cut ? STEEL : starClimb(world) === 1 ? CYAN : WHITE;
  batch.sprite(still(starSprite(world)), x + 5, y + 3);
  write(batch, figuresOf(SMALL, nextStarPoints(world)), x + 13, y, colour);
}

/** The best score so far, in green once it is passed. */
function drawBest({ batch, best, world: { score } }: DrawContext, { x, y }: Point): void {
  if (!best) return;
  const line = score > best ? lineOf(NEW_BEST, ROOM.best) : bestOf(best);
  write(batch, line, x, y + Math.max(0, line.rise - 1), score > best ? GREEN : SILVER);
}

/** The threat looks like a handset's signal bars, with an arrow while the director is moving it. */
function drawThreat({ batch, world: { threat, director }, time }: DrawContext, { x, y }: Point): void {
  const { pitch, colours } = GAUGE;
  const lit = Math.max(1, Math.round(threat * colours.length));
  const label = lineOf(THREAT, ROOM.threat);
  write(batch, label, x + Math.min(0, GAUGE.lowWidth - label.width), Math.max(y, label.rise), SILVER);
  for (let index = 0; index < colours.length; index++) {
    const height = 3 + Math.round((index * index) / 7);
    const left = x + index * pitch;
    const top = y + GAUGE.height - height + 1;
    batch.box(left, top, pitch, height + 1, tint(INK));
    drawStrip(batch, left, top, pitch - 1, height, index < lit ? (colours[index] as number) : SLATE);
  }
  if (director.trend === 0) return;
  const tipX = x + colours.length * pitch + 5;
  const middle = y + 10 - director.trend * (Math.floor(time / 12) % 3);
  const paint = tint(director.trend > 0 ? ORANGE : CYAN);
  for (let row = 0; row < 4; row++) {
    batch.box(tipX - row, middle + director.trend * (row - 1), 1 + 2 * row, 1, paint);
  }
}

/** Hearts, with the lives under them, or the hits of a plane that cannot die. `x` is their right edge. */
function drawLives({ batch, world: { player, debug }, time }: DrawContext, { x, y }: Point): void {
  if (debug.durable) {
    writeRight(batch, hitsOf(player.hits), x, y);
    return;
  }
  const heart = still(ICONS.heart);
  const pitch = heart[2] + 1;
  const lives = figuresOf(SMALL, player.lives);
  const first = x - player.maxHp * pitch + heart[4] + 1;
  for (let index = 0; index < player.maxHp; index++) {
    batch.sprite(index < player.hp ? heart : still(ICONS["heart-empty"]), first + index * pitch, y);
  }
  if (player.hp === 1) batch.sprite(heart, first, y, silhouette(WHITE, 0.4 + 0.4 * Math.sin(time / 6)));
  writeRight(batch, lives, x, y + 7);
  batch.sprite(still(ICONS.life), x - lives.width - 9, y + 10);
}

function drawHurt({ batch, effects, time }: DrawContext): void {
  const left = 1 - (time - effects.hurtAt) / HURT_TICKS;
  if (left <= 0) return;
  for (let width = 3; width <= 9; width += 3) {
    batch.box(0, 0, width, HEIGHT, glow(RED, left * 0.3));
    batch.box(WIDTH - width, 0, width, HEIGHT, glow(RED, left * 0.3));
  }
}
