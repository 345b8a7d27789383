/** What the view works out about a boss from its list of attacks. */
import { type Enemy, type EnemyKind, isBoss, kindIn, type World } from "../sim/internal.ts";
import { optionalSprite } from "./atlas.ts";
import { appearanceOf } from "./looks.ts";

/** A form that gives way to another is never worse than scarred, which is how its morph begins. */
const WEAR_BEFORE_MORPH = 0.66;

export const bossOf = (world: World): Enemy | undefined =>
  world.enemies.find(({ kind }) => isBoss(kindIn(world, kind)));

/** A sprite that has no later forms keeps its first. */
export function formSpriteName(kind: EnemyKind, form: number): string {
  const { sprite } = appearanceOf(kind);
  return form > 1 && optionalSprite(`${sprite}-${form}`) ? `${sprite}-${form}` : sprite;
}

/** The share that is left of the health that goes with a run of attacks, which count from 0. */
function leftOf({ hp, maxHp }: Enemy, { attacks }: EnemyKind, first: number, last: number): number {
  const full = attacks[first - 1]?.endsAt ?? 1;
  const empty = attacks[last]?.endsAt ?? 0;
  return (hp / maxHp - empty) / (full - empty);
}

/** How damaged an enemy looks, from 0 to 1. Each of a boss's forms starts whole. */
export function wearOf(world: World, enemy: Enemy): number {
  const kind = kindIn(world, enemy.kind);
  let [first, last] = [enemy.phase - 1, enemy.phase - 1];
  while (kind.attacks[first - 1]?.form === enemy.form) first--;
  while (kind.attacks[last + 1]?.form === enemy.form) last++;
  const lost = 1 - leftOf(enemy, kind, first, last);
  return last + 1 < kind.attacks.length ? lost * WEAR_BEFORE_MORPH : lost;
}

/** How full the boss bar is, and the shares at which attacks change. An attack flown alone has the whole bar. */
export function healthBarOf(world: World, boss: Enemy): { left: number; notches: number[] } {
  const { bossId, progress } = world;
  const kind = kindIn(world, boss.kind);
  if (boss.id === bossId && progress.onlyAttack !== null)
    return { left: leftOf(boss, kind, boss.phase - 1, boss.phase - 1), notches: [] };
  return { left: boss.hp / boss.maxHp, notches: kind.attacks.slice(0, -1).map(({ endsAt }) => endsAt) };
}
