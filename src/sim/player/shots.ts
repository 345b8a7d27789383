/** The player's bullets, and what they do to enemies. */

import { isImmune } from "../enemies/damage.ts";
import { bodyOf } from "../enemies/roles.ts";
import { onFieldAt } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { distance, length, sweptIntoBox } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import { atan2, cos, radians, sin, turnTowards } from "../math/trig.ts";
import { WEAPONS } from "../names.ts";
import type { Enemy, Point, Shot, World } from "../world.ts";
import { forEachFitted } from "./equipment.ts";
import { sustainChain } from "./score.ts";
import { wound } from "./wound.ts";

/** A shot's own half width, in px. */
const SHOT_RADIUS = 2;
const WAVE_RADIUS = 22;
/** A shot further than this above or below a hurtbox cannot have touched it in one tick. */
const OUT_OF_REACH = 20;
/** How far a shot turns in a tick. */
const HOMING_STEP = radians(5);
export const ROCKET_STEP = radians(9);
/** The width of a rocket's tightest loop, in px. */
const ROCKET_LOOP = 72;

/** The strip at the top of the screen, in px, that the score covers. */
const TOP_STRIP = 22;

/** An enemy cannot be hurt until it is in view, below the score. */
export const isTarget = ({ hp, x, y }: Enemy): boolean => hp > 0 && y >= TOP_STRIP && onFieldAt(x, y, 4);

/** Whether a target's hurtbox comes within so many px of a point. */
export function isWithin(world: World, enemy: Enemy, { x, y }: Point, reach: number): boolean {
  if (!isTarget(enemy)) return false;
  const { halfWidth, halfHeight } = bodyOf(kindIn(world, enemy.kind), enemy);
  const gapX = Math.max(0, Math.abs(enemy.x - x) - halfWidth);
  const gapY = Math.max(0, Math.abs(enemy.y - y) - halfHeight);
  return length(gapX, gapY) <= reach;
}

const GUNFIRE: readonly Shot["style"][] = [...WEAPONS, "wingman"];

/** Whether a shot is from a gun that fires in volleys, and not from a trick, a bomb or an upgrade's launcher. */
export const isGunfire = ({ style }: Shot): boolean => GUNFIRE.includes(style);

/** How far a shot turns in a tick. */
export const turnOf = ({ style, turn }: Shot): number =>
  turn ?? (style === "rocket" ? ROCKET_STEP : style === "homing" ? HOMING_STEP : 0);

export function updateShots(world: World): void {
  const { shots } = world;
  let targets: Enemy[] | undefined;
  for (const shot of shots) {
    if (turnOf(shot) > 0) {
      targets ??= targetsIn(world);
      home(shot, targets);
    }
    shot.x += shot.vx;
    shot.y += shot.vy;
    if (shot.left) shot.left--;
    if (shot.style === "wave") retain(world.bullets, (bullet) => distance(bullet, shot) > WAVE_RADIUS);
  }
  forEachFitted(world, (equipment, memory) => equipment.shotsMoved?.(world, memory));
  for (const enemy of world.enemies) {
    if (!isTarget(enemy)) continue;
    const { halfWidth, halfHeight, mounts } = bodyOf(kindIn(world, enemy.kind), enemy);
    const top = enemy.y - halfHeight - OUT_OF_REACH;
    const bottom = enemy.y + halfHeight + OUT_OF_REACH;
    for (let index = 0; index < shots.length; index++) {
      const shot = shots[index] as Shot;
      if (shot.y < top || shot.y > bottom) continue;
      const radius = shot.radius ?? (shot.style === "wave" ? WAVE_RADIUS : SHOT_RADIUS);
      if (!sweptIntoBox(shot, enemy, halfWidth + radius, halfHeight)) continue;
      if (mounts.length === 0 || !isAimedAtPart(shot, enemy, world)) land(shot, enemy, world);
    }
  }
  // This is `retain`, written out: a call for each shot would cost more than moving it does.
  let kept = 0;
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index] as Shot;
    if (!isFlying(shot)) continue;
    if (kept < index) shots[kept] = shot;
    kept++;
  }
  if (kept < shots.length) shots.length = kept;
}

const isFlying = ({ damage, left, x, y }: Shot): boolean => damage > 0 && left !== 0 && onFieldAt(x, y, 12);

function land(shot: Shot, enemy: Enemy, world: World): void {
  if (shot.damage === 0 || enemy.hp <= 0 || shot.pierced.includes(enemy.id)) return;
  const immune = isImmune(world, enemy);
  wound(world, enemy, shot.damage, shot);
  if (!immune) {
    sustainChain(world);
    forEachFitted(world, (equipment, memory) => equipment.hit?.(world, memory, shot, enemy));
  }
  if (!immune && passesThrough(shot)) shot.pierced.push(enemy.id);
  else shot.damage = 0;
}

const passesThrough = ({ style, pierced, pierces = 0 }: Shot): boolean =>
  style === "piercing" || style === "wave" || pierced.length < pierces;

/** Parts sit inside their boss's outline, so its hull lets through a shot that is lined up on one. */
const isAimedAtPart = (shot: Shot, boss: Enemy, world: World): boolean =>
  world.enemies.some((part) => {
    if (part.parent !== boss.id || !isTarget(part)) return false;
    const { role, halfWidth, halfHeight } = kindIn(world, part.kind);
    return role === "part" && Math.abs(shot.x - part.x) <= halfWidth && shot.y > part.y - halfHeight;
  });

const isAhead = ({ x, y }: Enemy, shot: Shot): boolean => (x - shot.x) * shot.vx + (y - shot.y) * shot.vy > 0;

/** A guard that is only tired has recovered a little by now, so one at 0 is armour that no shot gets through. */
const isWorthChasing = (enemy: Enemy, world: World): boolean =>
  isTarget(enemy) && enemy.guard !== 0 && kindIn(world, enemy.kind).role !== "obstacle";

export const targetsIn = (world: World): Enemy[] =>
  world.enemies.filter((enemy) => isWorthChasing(enemy, world));

/** Turns towards the nearest target that it would not circle. One as agile as a rocket goes back for it, once it has room. */
function home(shot: Shot, targets: Enemy[]): void {
  const turn = turnOf(shot);
  const goesBack = turn >= ROCKET_STEP;
  let target: Enemy | undefined;
  let nearestSquared = Number.POSITIVE_INFINITY;
  for (const enemy of targets) {
    if (!goesBack && enemy.y >= shot.y) continue;
    const across = enemy.x - shot.x;
    const along = enemy.y - shot.y;
    const distanceSquared = across * across + along * along;
    if (
      distanceSquared < nearestSquared &&
      (!goesBack || distanceSquared > ROCKET_LOOP * ROCKET_LOOP || isAhead(enemy, shot))
    ) {
      target = enemy;
      nearestSquared = distanceSquared;
    }
  }
  if (!target) return;
  const speed = length(shot.vx, shot.vy);
  const course = turnTowards(atan2(shot.vy, shot.vx), atan2(target.y - shot.y, target.x - shot.x), turn);
  shot.vx = cos(course) * speed;
  shot.vy = sin(course) * speed;
}
