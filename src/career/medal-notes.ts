/** What one run made of the medals, in words and with units. */
import { percent } from "../i18n/format.ts";
import { msg, plural, t } from "../i18n/index.ts";
import type { Earned } from "../save/save.ts";
import {
  type MedalRule,
  type Message,
  medalsOf,
  stageOf,
  type Tally,
  talliesOf,
  type World,
} from "../sim/internal.ts";
import { medalId } from "./progress.ts";

/** Each gives nothing where the medal's own goal says it better. */
const SHORTFALLS: Record<string, (tally: Tally, got: number, count: number) => Message | false> = {
  survivor: ({ deaths }) =>
    deaths > 0 &&
    (deaths === 1
      ? msg("Lose no life. You lost one.")
      : msg("Lose no life. You lost {lives}.", { lives: deaths })),
  sweeper: (_, got, count) =>
    got < count &&
    msg("Down {share} of the enemy. You got {got}.", {
      share: percent(count / 100),
      got: percent(got / 100),
    }),
  daredevil: (_, got, count) =>
    plural(count, "Have # near miss. You had {got}.", "Have # near misses. You had {got}.", { got }),
};

/** What a medal that a stage did not win asks for, and how near it came. */
export function shortfallOf({ name, goal, count, measure }: MedalRule, tally: Tally): string {
  const got = measure(tally);
  const common = SHORTFALLS[name];
  if (common) return t(common(tally, got, count) || goal);
  // Translators: {goal} is a medal's goal, as a whole sentence, and {got} is a number.
  return count > 1 ? t("{goal} You got {got}.", { goal: t(goal), got }) : t(goal);
}

/** Whether a medal that the player holds was won in this run, and for the first time, as far as that is known. */
export function heldNote(name: string, { stage, medals }: Tally, earned: Earned): string {
  // Translators: Said of a medal.
  if (earned.medals.includes(medalId(stage, name))) return t("New!");
  // Translators: Said of a medal.
  return t(medals.includes(name) ? (earned.partial ? "Won." : "Won again.") : "Won before.");
}

/** How many medals a run has won and, if that is known, how many of them are new. */
export const haulNote = (all: number, { medals, partial }: Earned): string =>
  partial
    ? t("Medals in this run: {all}.", { all })
    : t("Medals in this run: {all}. New: {new}.", { all, new: medals.length });

export interface Haul {
  name: string;
  title: Message;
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
