import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { type EnemyKind, isBoss, isGrounded } from "../../sim/enemies/kind.ts";
import { kindOf } from "../../sim/enemies/registry.ts";
import { onField } from "../../sim/field.ts";
import type { Enemy, World } from "../../sim/world.ts";
import { optionalSprite, spriteOf } from "../atlas.ts";
import { facing, looping, posed, still, TURN, through } from "../frames.ts";
import { glow, INK, ORANGE, silhouette, tint, WHITE } from "../gl/paint.ts";
import { groundSlip, type Picture } from "../picture.ts";
import { drawFittings, drawShadow } from "./fittings.ts";

interface Rig {
  kind: EnemyKind;
  body: Sprite;
  flagged: Sprite;
  gun: Sprite | undefined;
}

const DOWN = TURN / 4;
const FLASH_TICKS = 2.5;
/** A boss is too large to blink, so under fire it only warms, and cools over this many ticks. */
const COOLING_TICKS = 24;
/** Nothing reaches further than this from its centre, in px. */
const LARGEST = 100;
const FLAME_TICKS = 4;
const TALL_SHADOW_STEPS = 6;
/** Where fires break out on a boss as its health falls, as shares of its hurtbox. */
const FIRES = [
  { below: 0.6, x: -0.25, y: -0.3 },
  { below: 0.45, x: 0.55, y: 0.1 },
  { below: 0.3, x: -0.6, y: 0.2 },
  { below: 0.15, x: 0.15, y: 0.45 },
];

const FLAME = spriteOf("flame");
const WAKE = spriteOf("wake");
const WRECK = still(spriteOf("wreck"));
const rigs = new Map<string, Rig>();

function rigOf({ kind: name }: Enemy): Rig {
  let rig = rigs.get(name);
  if (!rig) {
    const body = spriteOf(name);
    const flagged = optionalSprite(`${name}-flagged`) ?? body;
    rig = { kind: kindOf(name), body, flagged, gun: optionalSprite(`${name}-gun`) };
    rigs.set(name, rig);
  }
  return rig;
}

function frameOf(enemy: Enemy, time: number): Frame {
  const { kind, body, flagged } = rigOf(enemy);
  if (isBoss(kind)) return through(body, 1 - enemy.hp / enemy.maxHp);
  return posed(enemy.flagged ? flagged : body, enemy, time + enemy.id * 3);
}

/** A mounted part is drawn by its boss, at the boss's own height. */
const standsAlone = (enemy: Enemy): boolean =>
  onField(enemy, LARGEST) && (enemy.parent === 0 || rigOf(enemy).kind.role !== "part");

const flies = (enemy: Enemy): boolean => rigOf(enemy).kind.layer === "air";

const surfaceY = (picture: Picture, enemy: Enemy): number =>
  enemy.y - enemy.vy * picture.lag - (isGrounded(rigOf(enemy).kind) ? groundSlip(picture) : 0);

export function drawSurfaceCraft(picture: Picture): void {
  const { world, batch, lag, time } = picture;
  for (const enemy of world.enemies) {
    if (flies(enemy) || !standsAlone(enemy)) continue;
    const x = enemy.x - enemy.vx * lag;
    const { kind } = rigOf(enemy);
    const y = surfaceY(picture, enemy);
    if (kind.layer === "water") drawWake(picture, enemy, x, y);
    // What can be flown into stands tall, and its long shadow says so.
    const height = kind.role === "obstacle" ? TALL_SHADOW_STEPS : 1;
    for (let step = 1; step <= height; step++) {
      batch.turned(
        frameOf(enemy, time),
        x + step * 3 - 1,
        y + step * 4 - 2,
        0,
        1.1 - step / 10,
        silhouette(INK, 0.33),
      );
    }
    if (kind.role !== "obstacle") drawEnemy(picture, enemy, x, y);
  }
}

/** What can be flown into rises above the clouds, so that none hides it. */
export function drawTallGround(picture: Picture): void {
  for (const enemy of picture.world.enemies) {
    if (flies(enemy) || rigOf(enemy).kind.role !== "obstacle") continue;
    drawEnemy(picture, enemy, enemy.x, surfaceY(picture, enemy));
  }
}

export function drawShadows(picture: Picture): void {
  const { world, lag, time } = picture;
  for (const enemy of world.enemies) {
    if (!flies(enemy) || !standsAlone(enemy)) continue;
    drawShadow(picture, frameOf(enemy, time), enemy.x - enemy.vx * lag, enemy.y - enemy.vy * lag);
  }
}

export function drawAircraft(picture: Picture): void {
  const { world, lag } = picture;
  for (const enemy of world.enemies) {
    if (flies(enemy) && standsAlone(enemy))
      drawEnemy(picture, enemy, enemy.x - enemy.vx * lag, enemy.y - enemy.vy * lag);
  }
}

function drawEnemy(picture: Picture, enemy: Enemy, x: number, y: number): void {
  const { batch, effects, time } = picture;
  const { kind, body, gun } = rigOf(enemy);
  const frame = frameOf(enemy, time);
  const sinceHit = time - (effects.hits.get(enemy.id) ?? Number.NEGATIVE_INFINITY);
  batch.sprite(frame, x, y);
  if (gun) batch.sprite(facing(gun, enemy.aim), x, y);
  if (isBoss(kind)) {
    if (sinceHit < COOLING_TICKS)
      batch.sprite(frame, x, y, glow(ORANGE, 0.27 * (1 - sinceHit / COOLING_TICKS)));
    drawMountsAndFires(picture, enemy, x, y);
  } else if (sinceHit < FLASH_TICKS) {
    batch.sprite(frame, x, y, silhouette(WHITE, picture.look.calm ? 0.3 : 0.8));
  }
  drawFittings(picture, body, x, y, body.pose === "headings" ? enemy.heading - DOWN : 0);
}

function partOn({ enemies }: World, boss: Enemy, mount: number): Enemy | undefined {
  for (const other of enemies) {
    if (other.parent === boss.id && other.route.rank === mount && rigOf(other).kind.role === "part")
      return other;
  }
  return undefined;
}

function drawMountsAndFires(picture: Picture, boss: Enemy, x: number, y: number): void {
  const { batch, world, time } = picture;
  const { mounts, halfWidth, halfHeight } = rigOf(boss).kind;
  let index = 0;
  for (const mount of mounts) {
    const part = partOn(world, boss, index++);
    if (part) drawEnemy(picture, part, x + mount.x, y + mount.y);
    else {
      batch.sprite(WRECK, x + mount.x, y + mount.y);
      batch.sprite(looping(FLAME, time + index * 5, FLAME_TICKS), x + mount.x, y + mount.y - 3);
    }
  }
  for (const fire of FIRES) {
    if (boss.hp > boss.maxHp * fire.below) break;
    const frame = looping(FLAME, time + index++ * 5, FLAME_TICKS);
    batch.sprite(frame, x + Math.round(fire.x * halfWidth), y + Math.round(fire.y * halfHeight));
  }
}

/** Foam spreads from the stern, and from both sides of a ship too broad for one wake. */
function drawWake({ batch, time }: Picture, enemy: Enemy, x: number, y: number): void {
  const { kind, body } = rigOf(enemy);
  const frame = looping(WAKE, time + enemy.id);
  const heading = body.pose === "headings" ? enemy.heading : DOWN;
  const sternX = x - Math.cos(heading) * kind.halfHeight;
  const sternY = y - Math.sin(heading) * kind.halfHeight;
  const paint = tint(WHITE, 0.8);
  batch.turned(frame, sternX, sternY, heading - DOWN, 1, paint);
  if (!isBoss(kind)) return;
  for (let along = -kind.halfHeight; along < kind.halfHeight * 0.6; along += frame[3] / 2) {
    batch.sprite(frame, x - kind.halfWidth, y + along, paint);
    batch.sprite(frame, x + kind.halfWidth, y + along, paint);
  }
}
