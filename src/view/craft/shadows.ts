/** What craft leave on the ground below them: shadows and wakes. Each lies in another layer than its craft. */
import type { Frame } from "../../../sprites/sprite.ts";
import { type Enemy, isBoss, kindIn, type Point, TURN } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { interpolated } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { looping } from "../frames.ts";
import { INK, silhouette, tint, WHITE } from "../gl/paint.ts";
import { isMounted, locateEnemy } from "./enemies.ts";
import { enemySprite, frameOf, presentBody, turnOf } from "./enemy-art.ts";
import { isFlying, planeFrame, WINGMAN } from "./player.ts";

const SHADOW_PAINT = silhouette(INK, 0.33);
/** The sun is at the top left, and the ground is far enough below to shrink an aircraft's shadow. */
const AIR_SHADOW = { x: 12, y: 24, scale: 0.7 };
/** An obstacle casts a long shadow, to show that it is tall enough to hit. */
const TALL_SHADOW_STEPS = 6;
const WAKE = spriteOf("wake");

export function drawGroundUnitShadows(context: DrawContext): void {
  const { world, batch, time } = context;
  for (const enemy of world.enemies) {
    const { layer, role } = kindIn(world, enemy.kind);
    const place = layer !== "air" && !isMounted(enemy) && locateEnemy(context, enemy);
    if (!place) continue;
    if (layer === "water") drawWake(context, enemy, place);
    const frame = frameOf(world, enemy, time);
    for (let step = 1; step <= (role === "obstacle" ? TALL_SHADOW_STEPS : 1); step++) {
      batch.turned(frame, place.x + step * 3 - 1, place.y + step * 4 - 2, 0, 1.1 - step / 10, SHADOW_PAINT);
    }
  }
}

export function drawAircraftShadows(context: DrawContext): void {
  const { world, batch, time, plane } = context;
  const cast = (frame: Frame, { x, y }: Point): void =>
    batch.turned(frame, x + AIR_SHADOW.x, y + AIR_SHADOW.y, 0, AIR_SHADOW.scale, SHADOW_PAINT);
  for (const enemy of world.enemies) {
    const place =
      kindIn(world, enemy.kind).layer === "air" && !isMounted(enemy) && locateEnemy(context, enemy);
    if (place) cast(frameOf(world, enemy, time), place);
  }
  if (!isFlying(context)) return;
  for (const wingman of world.player.wingmen)
    cast(planeFrame(context, WINGMAN), interpolated(context, wingman));
  cast(planeFrame(context, world.player.plane), plane);
}

/** Foam spreads from the stern, and from both sides of a ship too broad for one wake. */
function drawWake({ batch, world, time }: DrawContext, enemy: Enemy, { x, y }: Point): void {
  const { halfWidth, halfHeight } = presentBody(world, enemy);
  const frame = looping(WAKE, time + enemy.id);
  const turn = turnOf(enemySprite(world, enemy), enemy);
  const heading = turn + TURN / 4;
  const sternX = x - Math.cos(heading) * halfHeight;
  const sternY = y - Math.sin(heading) * halfHeight;
  const paint = tint(WHITE, 0.8);
  batch.turned(frame, sternX, sternY, turn, 1, paint);
  if (!isBoss(kindIn(world, enemy.kind))) return;
  for (let along = -halfHeight; along < halfHeight * 0.6; along += frame[3] / 2) {
    batch.sprite(frame, x - halfWidth, y + along, paint);
    batch.sprite(frame, x + halfWidth, y + along, paint);
  }
}
