/** Everything that lets a player read an enemy: its sign, its health, and where the next will come from. */
import type { Sprite } from "../../../sprites/sprite.ts";
import {
  clamp,
  defences,
  type Enemy,
  HEIGHT,
  isBoss,
  kindIn,
  lerp,
  onField,
  type Point,
  TURN,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { looping } from "../frames.ts";
import { CYAN, GOLD, INK, type Paint, RED, STEEL, silhouette, tint, WHITE } from "../gl/paint.ts";
import { drawMeter } from "../hud/widgets.ts";
import { frameOf, presentBody } from "./enemy-art.ts";
import { drawGuard } from "./guards.ts";
import { signOf, type WornSign } from "./worn-sign.ts";

type Draw = (context: DrawContext, enemy: Enemy, x: number, y: number) => void;

const SIGNS = spritesOf("tell", [
  "alert",
  "lost",
  "tired",
  "lock",
  "flee",
  "repair",
  "summon",
  "drop",
  "order",
  "dodge",
  "stalk",
  "next",
  "cover",
]);
const CHARGE = spriteOf("charge");
const ARROW = spriteOf("arrow");
/** A craft with at least this much health is tough enough to carry a bar, which is dull while its guard is up. */
const TOUGH_HP = 8;
/** Signs keep below the HUD, and a boss's below its bar. */
const HIGHEST = { sign: 30, bossSign: 48 };
/** How long an arm of a bracket is, and how far the brackets stand from a body and from an icon's centre, in px. */
const BRACKETS = { arm: 3, fromBody: 4, fromIcon: 9 };
const FLOCK_RADIUS = 30;
const DOT_SPACING_PX = 6;
const CLOSING_TICKS = 20;

const bob = (time: number): number => Math.round(Math.sin(time / 4));

/** The height of the sign over an enemy's head. */
function signHeight(world: World, enemy: Enemy, y: number): number {
  const highest = isBoss(kindIn(world, enemy.kind)) ? HIGHEST.bossSign : HIGHEST.sign;
  return Math.max(y - presentBody(world, enemy).halfHeight - 13, highest);
}

function drawBrackets(
  { batch }: DrawContext,
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
): void {
  const { arm } = BRACKETS;
  for (const [paint, rim] of [
    [tint(INK), 1],
    [tint(WHITE), 0],
  ] as const) {
    for (const side of [-1, 1]) {
      const [edge, armLeft] = [x + side * halfWidth, x + side * halfWidth - (side > 0 ? arm : 0)];
      batch.box(edge - rim, y - halfHeight - rim, 1 + 2 * rim, 2 * (halfHeight + rim) + 1, paint);
      for (const armY of [y - halfHeight, y + halfHeight])
        batch.box(armLeft - rim, armY - rim, arm + 1 + 2 * rim, 1 + 2 * rim, paint);
    }
  }
}

/** While an enemy shows an icon, a bounty's brackets go round that, and leave the enemy itself clear. */
function drawIcon(context: DrawContext, enemy: Enemy, icon: Sprite, x: number, y: number): void {
  const [atX, atY] = [Math.round(x), Math.round(y)];
  if (defences.get(enemy).bounty) drawBrackets(context, atX, atY, BRACKETS.fromIcon, BRACKETS.fromIcon - 1);
  context.batch.sprite(looping(icon, context.time), atX, atY);
}

const overhead =
  (icon: Sprite): Draw =>
  (context, enemy, x, y) =>
    drawIcon(context, enemy, icon, x, signHeight(context.world, enemy, y) + bob(context.time));

/** Dots that march from one point to another. */
function drawDots(
  { batch, time }: DrawContext,
  x: number,
  y: number,
  to: Point,
  size: number,
  paint: Paint,
): void {
  const length = Math.hypot(to.x - x, to.y - y);
  for (let along = (time / 2) % DOT_SPACING_PX; along < length; along += DOT_SPACING_PX) {
    batch.box(
      lerp(x, to.x, along / length) - size / 2,
      lerp(y, to.y, along / length) - size / 2,
      size,
      size,
      paint,
    );
  }
}

function drawClosingRing({ batch, time }: DrawContext, x: number, y: number, colour: number): void {
  const closed = (time / CLOSING_TICKS) % 1;
  const radius = lerp(28, 7, closed);
  batch.arc(x, y, radius, radius + 2, tint(colour, 0.3 + closed));
}

const PAINTERS: Record<WornSign, Draw> = {
  alert: overhead(SIGNS.alert),
  lost: overhead(SIGNS.lost),
  tired: overhead(SIGNS.tired),
  stalk: overhead(SIGNS.stalk),
  brace: drawGuard,
  flee: overhead(SIGNS.flee),
  summon: overhead(SIGNS.summon),
  drop: overhead(SIGNS.drop),

  guard: drawGuard,

  bounty(context, enemy, x, y) {
    const { halfWidth, halfHeight } = presentBody(context.world, enemy);
    const reach = (half: number): number => Math.round(half) + BRACKETS.fromBody;
    drawBrackets(context, Math.round(x), Math.round(y), reach(halfWidth), reach(halfHeight));
  },

  /** A ghost where it means to go, with arrows on it. A boss is too large for a ghost. */
  dodge({ batch, world, time }, enemy, x, y) {
    const side = enemy.bank < 0 ? -1 : 1;
    const clear = presentBody(world, enemy).halfWidth + 7;
    const ghost = isBoss(kindIn(world, enemy.kind)) ? undefined : enemy.target;
    const isApart = ghost && Math.abs(ghost.x - x) > clear;
    if (isApart) batch.sprite(frameOf(world, enemy, time), ghost.x, y, silhouette(GOLD, 0.33));
    batch.turned(
      looping(SIGNS.dodge, time),
      isApart ? ghost.x : x + side * clear,
      y,
      side < 0 ? TURN / 2 : 0,
    );
  },

  lock(context, { target }, x, y) {
    if (!target) return;
    drawDots(context, x, y, target, 4, tint(INK, 0.5));
    drawDots(context, x, y, target, 2, tint(RED));
    context.batch.sprite(looping(SIGNS.lock, context.time), target.x, target.y);
  },

  charge(context, enemy, x, y) {
    const { world } = context;
    const muzzleY = y + presentBody(world, enemy).halfHeight + 4;
    if (isBoss(kindIn(world, enemy.kind))) drawClosingRing(context, x, muzzleY, WHITE);
    drawIcon(context, enemy, CHARGE, x, muzzleY);
  },

  repair(context, enemy, x, y) {
    const { target } = enemy;
    if (!target) return;
    drawDots(context, x, y, target, 4, tint(INK, 0.5));
    drawDots(context, x, y, target, 2, tint(WHITE));
    drawIcon(context, enemy, SIGNS.repair, x, signHeight(context.world, enemy, y));
  },

  next(context, enemy, x, y) {
    const below = y + presentBody(context.world, enemy).halfHeight + 14;
    drawIcon(context, enemy, SIGNS.next, x, below + ((context.time / 3) % 6));
  },

  /** A bow wave, on the side that the fire is. */
  part({ batch }, { target, x: trueX }, x, y) {
    const towards = target && target.x < trueX ? TURN / 2 : 0;
    batch.arc(x, y, 11, 12.5, tint(CYAN, 0.8), towards - 0.6, towards + 0.6);
  },

  mass({ batch, time }, { target, stateAge }) {
    if (!target) return;
    const radius = Math.max(FLOCK_RADIUS, 2 * (FLOCK_RADIUS - stateAge));
    for (let quarter = 0; quarter < 4; quarter++) {
      const from = (quarter * TURN) / 4 + time / 30;
      batch.arc(target.x, target.y, radius - 1, radius + 4, tint(INK, 0.6), from - 0.04, from + 1.04);
      batch.arc(target.x, target.y, radius, radius + 3, tint(WHITE, 0.7), from, from + 1);
    }
  },

  cover(context, { target }, x, y) {
    if (!target) return;
    drawDots(context, x, y, target, 4, tint(INK, 0.5));
    drawDots(context, x, y, target, 2, tint(CYAN));
    context.batch.sprite(looping(SIGNS.cover, context.time), target.x, target.y - 22 + bob(context.time));
  },

  order(context, enemy, x, y) {
    for (const other of context.world.enemies)
      if (other.parent === enemy.id && other.state === enemy.state && other.mount === null)
        drawDots(context, x, y, other, 2, tint(WHITE, 0.4));
    overhead(SIGNS.order)(context, enemy, x, y);
  },
};

export function drawTells(context: DrawContext): void {
  const { batch, world, lag, time } = context;
  for (const enemy of world.enemies) {
    if (!onField(enemy)) continue;
    const sign = signOf(context, enemy);
    if (sign) PAINTERS[sign](context, enemy, enemy.x - enemy.vx * lag, enemy.y - enemy.vy * lag);
  }
  for (const { announced, x, y, route } of world.progress.arrivals) {
    if (!announced) continue;
    const [arrow, march] = [looping(ARROW, time), (time / 2) % 8];
    if (y > HEIGHT) batch.sprite(arrow, clamp(x, 8, WIDTH - 8), HEIGHT - 26 - march);
    else batch.turned(arrow, clamp(x, 8 + march, WIDTH - 8 - march), y, route.heading + TURN / 4);
  }
}

export function drawHealthBars({ batch, world, lag }: DrawContext): void {
  for (const { kind: name, hp, maxHp, guard, x, y, vx, vy } of world.enemies) {
    if (hp >= maxHp || maxHp < TOUGH_HP) continue;
    const kind = kindIn(world, name);
    if (isBoss(kind) || kind.role === "fodder") continue;
    const share = hp / maxHp;
    const half = Math.min(14, Math.round(kind.halfWidth * 0.8));
    const colour = guard === null ? WHITE : STEEL;
    drawMeter(batch, x - vx * lag - half, y - vy * lag - kind.halfHeight - 5, half * 2, 2, share, colour);
  }
}
