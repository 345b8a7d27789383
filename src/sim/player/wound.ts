/** How much of the plane's fire gets through to an enemy. Bombs go round this. */
import { pastGuard } from "../ai/traits/guard.ts";
import { floorOf } from "../enemies/attack.ts";
import { damage } from "../enemies/damage.ts";
import { plannedBefore } from "../enemies/plan.ts";
import { ticks } from "../field.ts";
import type { Enemy, Point, World } from "../world.ts";

/** However strong a build is, each of a boss's attacks stands up to it for this long. */
export const SHORTEST_ATTACK = ticks(5);
/** The share of an attack's health that is held back at its start. It is let go evenly over that time. */
const HELD_BACK = 0.5;

/** The most damage that an enemy can take now from a plane with upgrades. */
function mostDamageTo(enemy: Enemy): number {
  const { attack, plan, phase, hp, maxHp } = enemy;
  if (!attack || attack.age >= SHORTEST_ATTACK) return Number.POSITIVE_INFINITY;
  const floor = floorOf(enemy);
  const whole = maxHp * (plannedBefore(plan, phase)?.endsAt ?? 1) - floor;
  return Math.max(0, hp - floor - HELD_BACK * whole * (1 - attack.age / SHORTEST_ATTACK));
}

export function wound(world: World, enemy: Enemy, amount: number, at: Point = enemy): void {
  const allowed = world.player.upgrades.length > 0 ? Math.min(amount, mostDamageTo(enemy)) : amount;
  damage(world, enemy, pastGuard(enemy, allowed), at);
}
