/** The HUD: score, chain, threat and health along the top; the weapon and bombs in the bottom corners. */
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import { MAX_POWER } from "../../sim/player/pickups.ts";
import { CHAIN_TICKS } from "../../sim/player/score.ts";
import { spritesOf } from "../atlas.ts";
import { PICKUPS } from "../craft/projectiles.ts";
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
import type { Picture } from "../picture.ts";
import { LARGE, SMALL, widthOf, write, writeRight } from "./text.ts";
import { drawMeter, drawStrip } from "./widgets.ts";

const ICONS = spritesOf("icon", ["life", "bomb", "heart", "heart-empty"]);
const PANEL_HEIGHT = 22;
const MARGIN = 4;
const SCORE_DIGITS = 7;
const GAUGE = {
  left: 114,
  foot: 19,
  pitch: 5,
  colours: [GREEN, GREEN, GREEN, GOLD, GOLD, GOLD, ORANGE, ORANGE, RED, RED],
};
/** How long the screen's edges stay red after the player is hurt. */
const HURT_TICKS = 30;

export function drawStatus(picture: Picture): void {
  const { batch } = picture;
  drawHurt(picture);
  batch.box(0, 0, WIDTH, PANEL_HEIGHT, tint(NAVY, 0.67));
  batch.box(0, PANEL_HEIGHT, WIDTH, 1, tint(SILVER, 0.4));
  batch.box(0, PANEL_HEIGHT + 1, WIDTH, 1, tint(INK, 0.4));
  drawScore(picture);
  drawThreat(picture);
  drawHealth(picture);
}

function drawScore({ batch, world: { score, chain } }: Picture): void {
  const digits = String(score);
  const zeros = "0".repeat(Math.max(0, SCORE_DIGITS - digits.length));
  write(batch, LARGE, zeros, MARGIN, 4, STEEL);
  write(batch, LARGE, digits, MARGIN + widthOf(LARGE, zeros) + LARGE.gap, 4);
  if (chain.kills < 2) return;
  const hot = chain.multiplier > 1;
  const multiplier = `X${chain.multiplier}`;
  const left = hot ? MARGIN + widthOf(LARGE, multiplier) + 3 : MARGIN;
  if (hot) write(batch, LARGE, multiplier, MARGIN, PANEL_HEIGHT + 4, GOLD);
  write(batch, SMALL, String(chain.kills), left, PANEL_HEIGHT + 5, hot ? GOLD : WHITE);
  drawMeter(batch, left + 1, PANEL_HEIGHT + 14, 16, 2, chain.left / CHAIN_TICKS, hot ? GOLD : SILVER);
}

/** The threat is shown as a handset shows its signal, with an arrow while the director is moving it. */
function drawThreat({ batch, world: { threat, director }, time }: Picture): void {
  const { left, foot, pitch, colours } = GAUGE;
  const lit = Math.max(1, Math.round(threat * colours.length));
  write(batch, SMALL, "THREAT", left, 2, SILVER);
  for (let index = 0; index < colours.length; index++) {
    const height = 3 + Math.round((index * index) / 7);
    const x = left + index * pitch;
    batch.box(x, foot - height + 1, pitch, height + 1, tint(INK));
    drawStrip(
      batch,
      x,
      foot - height + 1,
      pitch - 1,
      height,
      index < lit ? (colours[index] as number) : SLATE,
    );
  }
  if (director.trend === 0) return;
  const middle = 12 - director.trend * (Math.floor(time / 12) % 3);
  const paint = tint(director.trend > 0 ? ORANGE : CYAN);
  for (let row = 0; row < 4; row++) {
    batch.box(
      left + colours.length * pitch + 5 - row,
      middle + director.trend * (row - 1),
      1 + 2 * row,
      1,
      paint,
    );
  }
}

function drawHealth({ batch, world: { player }, time }: Picture): void {
  const heart = still(ICONS.heart);
  const pitch = heart[2] + 1;
  const lives = String(player.lives);
  const first = WIDTH - MARGIN - player.maxHp * pitch + heart[4] + 1;
  for (let index = 0; index < player.maxHp; index++) {
    const x = first + index * pitch;
    batch.sprite(index < player.hp ? heart : still(ICONS["heart-empty"]), x, 6);
    if (index === 0 && player.hp === 1)
      batch.sprite(heart, x, 6, silhouette(WHITE, 0.4 + 0.4 * Math.sin(time / 6)));
  }
  writeRight(batch, SMALL, lives, WIDTH - MARGIN, 13);
  batch.sprite(still(ICONS.life), WIDTH - MARGIN - widthOf(SMALL, lives) - 9, 16);
}

export function drawArms({ batch, world: { player } }: Picture): void {
  const y = HEIGHT - 12;
  batch.sprite(still(PICKUPS[player.weapon]), MARGIN + 8, y);
  write(batch, SMALL, player.weapon.toUpperCase(), MARGIN + 19, y - 7);
  for (let level = 0; level < MAX_POWER; level++) {
    drawMeter(batch, MARGIN + 20 + level * 8, y + 3, 7, 3, level < player.power ? 1 : 0, CYAN);
  }
  const bomb = still(ICONS.bomb);
  for (let index = 0; index < player.bombs; index++) {
    batch.sprite(bomb, WIDTH - MARGIN - bomb[4] - index * (bomb[2] + 1), y + 2);
  }
}

function drawHurt({ batch, effects, time }: Picture): void {
  const left = 1 - (time - effects.hurtAt) / HURT_TICKS;
  if (left <= 0) return;
  for (let width = 3; width <= 9; width += 3) {
    batch.box(0, 0, width, HEIGHT, glow(RED, left * 0.3));
    batch.box(WIDTH - width, 0, width, HEIGHT, glow(RED, left * 0.3));
  }
}
