/** The bosses named on the command line, and a way into each attack. */
import { BUILT_IN, type EnemyKind, KINDS, type World, type WorldOptions } from "../../src/sim/internal.ts";
import { prepareWorld } from "../../src/testing/plan.ts";

/** With no names, all that have a list of attacks. */
export function bossesNamed(names: string[]): EnemyKind[] {
  const bosses = Object.values(KINDS).filter(({ attacks }) => attacks.length > 0);
  const stranger = names.find((name) => !bosses.some((boss) => boss.name === name));
  if (stranger === undefined) return bosses.filter(({ name }) => names.length === 0 || names.includes(name));
  console.error(`Expected one of ${bosses.map(({ name }) => name).join(", ")}, but got "${stranger}"`);
  process.exit(1);
}

export interface Fight extends Pick<WorldOptions, "seed" | "level" | "threat"> {
  boss: string;
  attack: number;
  /** With all its parts shot away. */
  stripped: boolean;
}

/** The world at the moment when the boss arrives. */
export function startFight({ stripped, ...options }: Fight): World {
  return prepareWorld({ world: { ...options, adaptive: false }, join: { after: 0, stripped } }, BUILT_IN);
}
