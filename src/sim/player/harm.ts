/** The ways in which upgrades hurt enemies without a shot. Damage is a share of `upgradeStrength`. */
import { bodyOf } from "../enemies/roles.ts";
import { kindIn } from "../game-content.ts";
import { closestApproach } from "../math/geometry.ts";
import type { Enemy, Point, World } from "../world.ts";
import { isTarget, isWithin } from "./shots.ts";
import { isEvery, upgradeStrength } from "./stacks.ts";
import { wound } from "./wound.ts";

/** What burns steadily does its damage in pulses, this many seconds apart. */
const PULSE = 0.1;

function hurtAll(world: World, damage: number, isCaught: (enemy: Enemy) => boolean): void {
  for (const enemy of world.enemies)
    if (isTarget(enemy) && isCaught(enemy)) wound(world, enemy, damage * upgradeStrength(world));
}

export function blast(world: World, at: Point, radius: number, damage: number): void {
  world.events.push({ type: "blast", x: at.x, y: at.y, radius });
  hurtAll(world, damage, (enemy) => isWithin(world, enemy, at, radius));
}

export function zap(world: World, { x, y }: Point, enemy: Enemy, damage: number): void {
  world.events.push({ type: "zap", from: { x, y }, x: enemy.x, y: enemy.y });
  wound(world, enemy, damage * upgradeStrength(world));
}

/** To be called on every tick, as are the two below. Each enemy that is caught takes this damage a second. */
export function burnSteadily(world: World, damageASecond: number, isCaught: (enemy: Enemy) => boolean): void {
  if (isEvery(world, PULSE)) hurtAll(world, damageASecond * PULSE, isCaught);
}

/** Burns what is within `reach` px of any of some points. */
export const burnRound = (
  world: World,
  points: readonly Point[],
  reach: number,
  damageASecond: number,
): void =>
  burnSteadily(world, damageASecond, (enemy) => points.some((at) => isWithin(world, enemy, at, reach)));

/** Burns what is touched by a line through some points, `width` px wide. */
export const burnAlong = (world: World, points: Point[], width: number, damageASecond: number): void =>
  burnSteadily(world, damageASecond, (enemy) => {
    const reach = width / 2 + bodyOf(kindIn(world, enemy.kind), enemy).halfWidth;
    return points.slice(1).some((to, index) => {
      const { x, y } = points[index] as Point;
      return closestApproach(x - enemy.x, y - enemy.y, to.x - x, to.y - y) <= reach;
    });
  });
