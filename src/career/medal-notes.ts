/** What one run made of the medals, in words and with units. */
import { type MedalRule, medalsOf, stageOf, type Tally, talliesOf, type World } from "../sim/internal.ts";

/** Each gives nothing where the medal's own goal says it better. */
const SHORTFALLS: Record<string, (tally: Tally, got: number, count: number) => string | false> = {
  survivor: ({ deaths }) =>
    deaths > 0 && (deaths === 1 ? "Lose no life. You lost one." : `Lose no life. You lost ${deaths}.`),
  sweeper: (_, got, count) => got < count && `Down ${count}% of the enemy. You got ${got}%.`,
  daredevil: (_, got, count) => `Have ${count} near misses. You had ${got}.`,
};

/** What a medal that a stage did not win asks for, and how near it came. */
export function shortfallOf({ name, goal, count, measure }: MedalRule, tally: Tally): string {
  const got = measure(tally);
  const common = SHORTFALLS[name];
  if (common) return common(tally, got, count) || goal;
  return count > 1 ? `${goal} You got ${got}.` : goal;
}

export interface Haul {
  name: string;
  title: string;
  /** Those on which it was won. */
  stages: number[];
}

/** Every medal that a run has won, on any of its stages. */
export function haulOf(world: World): Haul[] {
  const byName = new Map<string, Haul>();
  for (const { stage, medals } of talliesOf(world))
    for (const { name, title } of medalsOf(stageOf(stage)))
      if (medals.includes(name))
        byName.set(name, { name, title, stages: [...(byName.get(name)?.stages ?? []), stage] });
  return [...byName.values()];
}
