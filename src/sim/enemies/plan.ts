/** Which of its attacks a boss flies in this run, and how its health is shared out between them. */
import { modeOf } from "../game-content.ts";
import { sum } from "../math/lists.ts";
import { LEVELS } from "../names.ts";
import type { PlannedAttack, World } from "../world.ts";
import type { Attack, EnemyKind } from "./kind.ts";

type Conditions = Pick<Attack, "minLevel" | "noContinues">;

export const isHeldBack = ({ minLevel, noContinues }: Conditions): boolean =>
  minLevel !== "easy" || noContinues;

/** Whether a run is on its way to the true ending: its mode has one, and no continue has been taken. */
export const earnsTrueEnding = (world: World): boolean =>
  modeOf(world).endings !== null && world.continues === 0;

const isMet = (world: World, { minLevel, noContinues }: Conditions): boolean =>
  LEVELS.indexOf(world.level) >= LEVELS.indexOf(minLevel) && (!noContinues || earnsTrueEnding(world));

const totalShare = (attacks: Attack[]): number => sum(attacks.map(({ share }) => share));

/** The attack that the boss starts with, numbered `first`, is flown even if it is held back. */
export function planAttacks(world: World, { attacks }: EnemyKind, first: number): PlannedAttack[] {
  const flown = attacks.filter((each, index) => index + 1 === first || isMet(world, each));
  return flown.map((each, index) => ({
    phase: attacks.indexOf(each) + 1,
    endsAt: totalShare(flown.slice(index + 1)) / totalShare(flown),
  }));
}

/** A kind's `hp` and `stay` are for the attacks that every run meets. A plan with more has this many times as much. */
export function lengthOf(plan: PlannedAttack[], { attacks }: EnemyKind): number {
  if (plan.length === 0) return 1;
  const flown = plan.map(({ phase }) => attacks[phase - 1] as Attack);
  return totalShare(flown) / totalShare(attacks.filter((each) => !isHeldBack(each)));
}

/** The attack that comes before the one numbered `phase`, if any does. */
export const plannedBefore = (plan: PlannedAttack[], phase: number): PlannedAttack | undefined =>
  plan.findLast((each) => each.phase < phase);
