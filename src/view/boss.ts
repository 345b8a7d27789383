/** What the view works out about a boss from its list of attacks. */
import {
  type Attack,
  type Enemy,
  type EnemyKind,
  isBoss,
  kindIn,
  plannedBefore,
  type World,
} from "../sim/internal.ts";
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

/** The attacks next to its present one that have the same `trait`, and that one. */
function runOf(world: World, { kind, plan, phase }: Enemy, trait: keyof Attack): Enemy["plan"] {
  if (plan.length === 0) return plan;
  const { attacks } = kindIn(world, kind);
  const differing = plan.filter((each) => attacks[each.phase - 1]?.[trait] !== attacks[phase - 1]?.[trait]);
  const after = plannedBefore(differing, phase)?.phase ?? 0;
  const before = differing.find((each) => each.phase > phase)?.phase ?? Number.POSITIVE_INFINITY;
  return plan.filter((each) => each.phase > after && each.phase < before);
}

/** Turns a share of an enemy's whole health into a share of the health that goes with a run of its attacks. */
function shareOf(run: Enemy["plan"], { plan }: Enemy, whole: number): number {
  const full = plannedBefore(plan, run[0]?.phase ?? 1)?.endsAt ?? 1;
  const empty = run.at(-1)?.endsAt ?? 0;
  return (whole - empty) / (full - empty);
}

/** How damaged an enemy looks, from 0 to 1. Each of a boss's forms starts whole. */
export function wearOf(world: World, enemy: Enemy): number {
  const run = runOf(world, enemy, "form");
  const lost = 1 - shareOf(run, enemy, enemy.hp / enemy.maxHp);
  return run.at(-1) === enemy.plan.at(-1) ? lost : lost * WEAR_BEFORE_MORPH;
}

interface HealthBar {
  /** How full it is, and the shares at which attacks change. */
  left: number;
  notches: number[];
  /** Which attack this is, from 1, and how many the player knows of. */
  place: number;
  count: number;
}

/** An attack flown alone has the whole bar. A true last fight has a bar of its own, so that nothing gives it away. */
export function healthBarOf(world: World, boss: Enemy): HealthBar {
  const known = runOf(world, boss, "noContinues");
  const isAlone = boss.id === world.bossId && world.progress.onlyAttack !== null;
  const shown = isAlone ? known.filter(({ phase }) => phase === boss.phase) : known;
  return {
    left: shareOf(shown, boss, boss.hp / boss.maxHp),
    notches: shown.slice(0, -1).map(({ endsAt }) => shareOf(shown, boss, endsAt)),
    place: 1 + known.findIndex(({ phase }) => phase === boss.phase),
    count: known.length,
  };
}
