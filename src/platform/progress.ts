import type { World } from "../sim/internal.ts";
import type { Progress, Save } from "./save.ts";
import { uniqueBy } from "./unique.ts";

export const joinProgress = (save: Save, other: Progress): Save => ({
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
  coached: save.coached || other.coached,
});

/** Notes the kinds met and, in the campaign, the medals won and how far the run has got. */
export function withProgress(save: Save, world: World, met: Iterable<string> = []): Save {
  const { mode, level, stage, cleared, progress } = world;
  const made: Progress = { ...save, met: [...met] };
  if (mode === "campaign") {
    const atBoss = progress.phase === "boss" || progress.phase === "tally";
    made.reached = { stage, boss: atBoss ? stage : stage - 1 };
    made.medals = cleared.flatMap((tally) =>
      tally.medals.map((medal) => ({ stage: tally.stage, level, medal })),
    );
  }
  return joinProgress(save, made);
}
