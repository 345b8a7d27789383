/** A stage's medals: three that every stage has, and its own. */

import { modeOf, stageIn } from "./game-content.ts";
import { MEDALS, type Medal } from "./names.ts";
import { featCount } from "./player/score.ts";
import type { Stage, StageMedal } from "./stage.ts";
import type { Tally, World } from "./world.ts";

export interface MedalRule extends Pick<StageMedal, "name" | "title" | "goal" | "count"> {
  /** How far a stage's figures have come towards `count`. */
  measure(tally: Tally): number;
  /** It is for the whole stage, so it is judged only when the boss is shot down. */
  atEnd?: boolean;
}

const COMMON: Record<Medal, Omit<MedalRule, "name">> = {
  survivor: {
    title: "Survivor",
    goal: "Beat the boss with no life lost.",
    count: 1,
    measure: ({ deaths }) => Number(deaths === 0),
    atEnd: true,
  },
  sweeper: {
    // Translators: One who sweeps the sky clean.
    title: "Sweeper",
    goal: "Down 90% of the enemy, and the boss.",
    count: 90,
    measure: ({ kills, enemies }) => (enemies > 0 ? Math.floor((100 * kills) / enemies) : 100),
    atEnd: true,
  },
  daredevil: {
    title: "Daredevil",
    goal: "Let 60 bullets nearly hit you.",
    count: 60,
    measure: ({ nearMisses }) => nearMisses,
  },
};

export const COMMON_MEDALS: MedalRule[] = MEDALS.map((name) => ({ name, ...COMMON[name] }));

/** Kept because they are read on every tick. */
const rulesByStage = new WeakMap<Stage, MedalRule[]>();

export function medalsOf(stage: Stage): MedalRule[] {
  const known = rulesByStage.get(stage);
  if (known) return known;
  const rules = [
    ...COMMON_MEDALS,
    ...(stage.medals ?? []).map(({ feat, ...medal }) => ({
      ...medal,
      measure: (tally: Tally) => featCount(tally, feat),
    })),
  ];
  rulesByStage.set(stage, rules);
  return rules;
}

/** Gives each medal on the tick that earns it, so nothing that happens later can take it away. */
export function updateMedals(world: World, bossDown = false): void {
  const { tally, events } = world;
  if (!modeOf(world).medals) return;
  const isWhole = bossDown && !tally.partial;
  for (const { name, count, measure, atEnd } of medalsOf(stageIn(world))) {
    if ((atEnd && !isWhole) || measure(tally) < count || tally.medals.includes(name)) continue;
    // A new list, as checkpoints and cleared stages share the old one.
    tally.medals = [...tally.medals, name];
    events.push({ type: "medal", medal: name });
  }
}
