/** The medals that a save holds. One that is won on a level also counts on every easier level. */

import type { PlayerProgress } from "../save/save.ts";
import {
  LEVELS,
  type Level,
  type MedalRule,
  MODE_RULES,
  medalsOf,
  stageOf,
  talliesOf,
  type World,
} from "../sim/internal.ts";

export interface MedalStanding extends MedalRule {
  /** The hardest level on which it is held, if any, and whether that covers the level asked about. */
  heldOn: Level | undefined;
  won: boolean;
  /** The nearest that the player has come to `count` on that level. */
  best: number;
}

const bestName = (stage: number, level: Level, medal: string): string => `${stage} ${level} ${medal}`;

export function standingsOf(
  { medals, career }: PlayerProgress,
  stage: number,
  level: Level,
): MedalStanding[] {
  return medalsOf(stageOf(stage)).map((rule) => {
    const heldOn = LEVELS.findLast((each) =>
      medals.some((held) => held.stage === stage && held.level === each && held.medal === rule.name),
    );
    const won = heldOn !== undefined && LEVELS.indexOf(heldOn) >= LEVELS.indexOf(level);
    // A best from rules that asked for more must not look like a medal that was withheld.
    const best = won
      ? rule.count
      : Math.min(career.bests[bestName(stage, level, rule.name)] ?? 0, rule.count - 1);
    return { ...rule, heldOn, won, best };
  });
}

export const medalsWonIn = (world: World): PlayerProgress["medals"] =>
  MODE_RULES[world.mode].medals
    ? talliesOf(world).flatMap(({ stage, medals }) =>
        medals.map((medal) => ({ stage, level: world.level, medal })),
      )
    : [];

/** How far a run has come towards each medal. One for a whole stage counts only once the boss is down. */
export const medalBestsIn = (world: World): [name: string, best: number][] =>
  (MODE_RULES[world.mode].medals ? talliesOf(world) : []).flatMap((tally) =>
    medalsOf(stageOf(tally.stage))
      .filter(({ atEnd }) => !atEnd || (tally.bonus > 0 && !tally.partial))
      .map(({ name, measure }): [string, number] => [
        bestName(tally.stage, world.level, name),
        measure(tally),
      ]),
  );
