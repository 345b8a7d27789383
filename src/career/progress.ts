import type { Career, Earned, PlayerProgress, Save } from "../save/save.ts";
import { uniqueBy } from "../save/unique.ts";
import { MODE_RULES, STAGES, talliesOf, type World } from "../sim/internal.ts";
import { ALERT_MEDAL, alertMedalsIn, alertsWon, upgradesOpen } from "./arms-race.ts";
import { honoursWonIn } from "./honours.ts";
import { medalBestsIn, medalsWonIn, standingsOf } from "./medals.ts";
import { foundIn } from "./met.ts";
import { meritOf } from "./ranks.ts";
import { joinLogs, largerOf } from "./totals.ts";

export const joinProgress = (save: Save, other: PlayerProgress): Save => ({
  ...save,
  medals: uniqueBy(
    [...save.medals, ...other.medals],
    ({ stage, level, medal }) => `${stage} ${level} ${medal}`,
  ),
  reached: {
    stage: Math.max(save.reached.stage, other.reached.stage),
    boss: Math.max(save.reached.boss, other.reached.boss),
  },
  met: [...new Set([...save.met, ...other.met])],
  studied: [...new Set([...save.studied, ...other.studied])],
  lessons: [...new Set([...save.lessons, ...other.lessons])],
  heard: [...new Set([...save.heard, ...other.heard])],
  coached: save.coached || other.coached,
  career: joinCareers(save.career, other.career),
});

const joinCareers = (ours: Career, theirs: Career): Career => ({
  rank: Math.max(ours.rank, theirs.rank),
  honours: [...new Set([...ours.honours, ...theirs.honours])],
  bests: largerOf(ours.bests, theirs.bests),
  logs: joinLogs(ours.logs, theirs.logs),
});

/** A mission leads on to the next as the campaign does, unless a challenge has let the player skip ahead to it. */
function reachedIn(
  { mode, stage, progress: { phase } }: World,
  before: PlayerProgress["reached"],
): PlayerProgress["reached"] {
  const { opensStages } = MODE_RULES[mode];
  if (opensStages === "never" || (opensStages === "inOrder" && stage > before.stage)) return before;
  return {
    stage: phase === "tally" ? Math.min(stage + 1, STAGES.length) : stage,
    boss: phase === "boss" || phase === "tally" ? stage : stage - 1,
  };
}

/** Notes the kinds met, how far a run has got, and what it has won. Practice wins nothing. */
export function withProgress(save: Save, world: World, met: Iterable<string> = []): Save {
  const made: PlayerProgress = {
    ...save,
    met: [...met, ...foundIn(world)],
    reached: reachedIn(world, save.reached),
  };
  if (!MODE_RULES[world.mode].practice) {
    const chain = Math.max(...talliesOf(world).map(({ bestChain }) => bestChain));
    const bests = { chain, ...Object.fromEntries(medalBestsIn(world)) };
    made.medals = [...medalsWonIn(world), ...alertMedalsIn(world, save)];
    made.career = { ...save.career, honours: honoursWonIn(world), bests };
  }
  return joinProgress(save, made);
}

export const medalId = (stage: number, medal: string): string => `${stage} ${medal}`;

/** What a run has earned, once its latest gains have turned one save into another. */
export function earnedBetween(before: PlayerProgress, after: PlayerProgress, earlier: Earned): Earned {
  const added = after.medals.slice(before.medals.length);
  const firsts = added.filter(({ stage, level, medal }) =>
    medal === ALERT_MEDAL
      ? stage > alertsWon(before, level)
      : standingsOf(before, stage, level).some(({ name, won }) => name === medal && !won),
  );
  return {
    ...earlier,
    merit: earlier.merit + meritOf(after) - meritOf(before),
    medals: [...earlier.medals, ...firsts.map(({ stage, medal }) => medalId(stage, medal))],
    honours: [
      ...earlier.honours,
      ...after.career.honours.filter((name) => !before.career.honours.includes(name)),
    ],
    upgrades: earlier.upgrades + upgradesOpen(after).length - upgradesOpen(before).length,
  };
}
