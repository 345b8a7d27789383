/** Everything that lets a player read an enemy: its tell, its health, and where the next will come from. */
import type { Sprite } from "../../../sprites/sprite.ts";
import {
  clamp,
  type Enemy,
  HEIGHT,
  isBoss,
  kindIn,
  lerp,
  onField,
  type Point,
  type Tell,
  WIDTH,
  type World,
} from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import { isOrdering } from "../captions/signs.ts";
import type { DrawContext } from "../context.ts";
import { looping, TURN } from "../frames.ts";
import {
  CYAN,
  GOLD,
  GREEN,
  glow,
  INK,
  ORANGE,
  type Paint,
  RED,
  SILVER,
  silhouette,
  tint,
  WHITE,
} from "../gl/paint.ts";
import { drawMeter } from "../hud/widgets.ts";
import { frameOf, presentBody } from "./enemy-art.ts";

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
  "brace",
  "next",
  "cover",
]);
const CHARGE = spriteOf("charge");
const ARROW = spriteOf("arrow");
/** A craft with at least this much health is tough enough to carry a bar. */
const TOUGH_HP = 8;
/** Signs keep below the HUD, and a boss's below its bar. */
const HIGHEST = { sign: 30, bossSign: 48 };
const FLOCK_RADIUS = 30;
const DOT_SPACING_PX = 6;
const CLOSING_TICKS = 20;

const bob = (time: number): number => Math.round(Math.sin(time / 4));

/** The height of the sign over an enemy's head. */
function signHeight(world: World, enemy: Enemy, y: number): number {
  const highest = isBoss(kindIn(world, enemy.kind)) ? HIGHEST.bossSign : HIGHEST.sign;
  return Math.max(y - presentBody(world, enemy).halfHeight - 13, highest);
}

const overhead =
  (sign: Sprite): Draw =>
  ({ batch, world, time }, enemy, x, y) =>
    batch.sprite(looping(sign, time), x, signHeight(world, enemy, y) + bob(time));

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

function drawClosingRing(
  { batch, time }: DrawContext,
  x: number,
  y: number,
  paint: typeof tint,
  colour: number,
): void {
  const closed = (time / CLOSING_TICKS) % 1;
  const radius = lerp(28, 7, closed);
  batch.arc(x, y, radius, radius + 2, paint(colour, 0.3 + closed));
}

const TELLS: Record<Tell, Draw> = {
  alert: overhead(SIGNS.alert),
  lost: overhead(SIGNS.lost),
  tired: overhead(SIGNS.tired),
  stalk: overhead(SIGNS.stalk),
  brace: overhead(SIGNS.brace),
  flee: overhead(SIGNS.flee),
  summon: overhead(SIGNS.summon),
  drop: overhead(SIGNS.drop),

  dodge({ batch, world, time }, enemy, x, y) {
    const side = enemy.bank < 0 ? -1 : 1;
    const reach = presentBody(world, enemy).halfWidth + 7 + ((time / 2) % 5);
    batch.turned(looping(SIGNS.dodge, time), x + side * reach, y, side < 0 ? TURN / 2 : 0);
    if (enemy.target && !isBoss(kindIn(world, enemy.kind)))
      batch.sprite(frameOf(world, enemy, time), enemy.target.x, y, silhouette(GOLD, 0.55));
  },

  lock(context, { target }, x, y) {
    if (!target) return;
    drawDots(context, x, y, target, 4, tint(INK, 0.5));
    drawDots(context, x, y, target, 2, tint(ORANGE));
    drawClosingRing(context, target.x, target.y, tint, RED);
    context.batch.sprite(looping(SIGNS.lock, context.time), target.x, target.y);
  },

  charge(context, enemy, x, y) {
    const { batch, world, time } = context;
    const muzzleY = y + presentBody(world, enemy).halfHeight * 0.7;

    batch.arc(x, muzzleY, 0, 10, glow(ORANGE, 0.4));
    drawClosingRing(context, x, muzzleY, glow, GOLD);
    batch.sprite(looping(CHARGE, time, 3), x, muzzleY);
  },

  repair(context, enemy, x, y) {
    const { target } = enemy;
    if (!target) return;
    context.batch.arc(target.x, target.y, 15, 17, tint(GREEN, 0.8));
    drawDots(context, x, y, target, 6, glow(GREEN, 0.45));
    context.batch.sprite(looping(SIGNS.repair, context.time), x, signHeight(context.world, enemy, y));
    drawDots(context, x, y, target, 2, tint(WHITE));
  },

  next({ batch, world, time }, enemy, x, y) {
    const below = y + presentBody(world, enemy).halfHeight + 14;
    batch.sprite(looping(SIGNS.next, time), x, below + ((time / 3) % 6));
  },

  /** A bow wave, on the side that the fire is. */
  part({ batch }, { target, x: trueX }, x, y) {
    const towards = target && target.x < trueX ? TURN / 2 : 0;
    batch.arc(x, y, 9, 13, tint(INK, 0.6), towards - 0.9, towards + 0.9);
    batch.arc(x, y, 10, 12, tint(CYAN), towards - 0.8, towards + 0.8);
  },

  mass({ batch, time }, { target, stateAge }) {
    if (!target) return;
    const radius = Math.max(FLOCK_RADIUS, 2 * (FLOCK_RADIUS - stateAge));
    for (let quarter = 0; quarter < 4; quarter++) {
      const from = (quarter * TURN) / 4 + time / 30;
      batch.arc(target.x, target.y, radius - 1, radius + 4, tint(INK, 0.6), from - 0.04, from + 1.04);
      batch.arc(target.x, target.y, radius, radius + 3, tint(GOLD), from, from + 1);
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
        drawDots(context, x, y, other, 2, tint(GOLD, 0.7));
    overhead(SIGNS.order)(context, enemy, x, y);
  },
};

export function drawTells(context: DrawContext): void {
  const { batch, world, lag, time } = context;
  for (const enemy of world.enemies) {
    if (!onField(enemy)) continue;
    const { tell } = enemy;
    const x = enemy.x - enemy.vx * lag;
    const y = enemy.y - enemy.vy * lag;
    if (tell) TELLS[tell](context, enemy, x, y);
    if (tell !== "order" && isOrdering(enemy, world)) TELLS.order(context, enemy, x, y);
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
    if (isBoss(kind)) continue;
    const share = hp / maxHp;
    const half = Math.min(14, Math.round(kind.halfWidth * 0.8));
    const colour = guard !== null ? SILVER : share > 0.5 ? GREEN : share > 0.25 ? GOLD : RED;
    drawMeter(batch, x - vx * lag - half, y - vy * lag - kind.halfHeight - 5, half * 2, 2, share, colour);
  }
}
