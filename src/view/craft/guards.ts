/** What stands between the player's shots and an enemy: a guard, the way in past one, and a shield. */
import { defences, type Enemy, onField, TURN } from "../../sim/internal.ts";
import type { DrawContext } from "../context.ts";
import { CYAN, INK, tint, WHITE } from "../gl/paint.ts";
import { presentBody } from "./enemy-art.ts";

/** On each side of straight down. */
const RING_DASHES = 6;
const DASH_ANGLE = TURN / 64;

export function drawGuards(context: DrawContext): void {
  for (const enemy of context.world.enemies) {
    if (!onField(enemy)) continue;
    const x = Math.round(enemy.x - enemy.vx * context.lag);
    const y = Math.round(enemy.y - enemy.vy * context.lag);
    const { guardGap, shield } = defences.get(enemy);
    if (guardGap > 0) drawWayIn(context, enemy, guardGap, x, y);
    if (shield > 0) drawShield(context, shield, x, y);
  }
}

/** The lower part of the ring that a plane must fly into. It turns white once the plane is in. */
function drawWayIn({ batch }: DrawContext, { guard }: Enemy, guardGap: number, x: number, y: number): void {
  const paint = guard === null ? tint(WHITE) : tint(CYAN, 0.7);
  for (let dash = -RING_DASHES; dash <= RING_DASHES; dash++) {
    const middle = TURN / 4 + dash * DASH_ANGLE;
    batch.arc(x, y, guardGap - 1, guardGap + 1, paint, middle - DASH_ANGLE / 4, middle + DASH_ANGLE / 4);
  }
}

export function drawGuard({ batch, world }: DrawContext, enemy: Enemy, x: number, y: number): void {
  const braced = enemy.tell === "brace";
  const { halfWidth, halfHeight } = presentBody(world, enemy);
  const radius = Math.max(halfWidth, halfHeight) + 3;
  const [half, thickness] = braced ? [TURN / 5, 4] : [TURN / 7, 2];
  const [from, to] = [TURN / 4 - half, TURN / 4 + half];
  batch.arc(x, y, radius - 1, radius + thickness + 1, tint(INK, 0.7), from, to);
  batch.arc(x, y, radius, radius + thickness, tint(CYAN), from, to);
  if (braced) batch.arc(x, y, radius, radius + 1.5, tint(WHITE), from, to);
}

/** The half of a shield that faces the player. */
function drawShield({ batch, time }: DrawContext, shield: number, x: number, y: number): void {
  const [from, to] = [0.1, TURN / 2 - 0.1];
  batch.arc(x, y, shield - 12, shield, tint(CYAN, 0.3 + 0.07 * Math.sin(time / 9)), from, to);
  batch.arc(x, y, shield - 4, shield + 1, tint(INK, 0.7), from, to);
  batch.arc(x, y, shield - 3, shield, tint(CYAN), from, to);
  batch.arc(x, y, shield - 2, shield - 1, tint(WHITE, 0.8), from + 0.4, to - 0.4);
}
