/** How a run comes into a save and leaves it. However it ends, it goes through `withRunEnded`. */
import { isOfSameRun, scoreOf, withScore } from "../career/boards.ts";
import { withReplay } from "./best-replays.ts";
import { withNemesis } from "./nemeses.ts";
import type { Save, SuspendedRun } from "./save.ts";
import { isSamePoint, isSameRun, isSameWave, type RunPosition, runId, runInPlaceOf } from "./suspended.ts";

/** Months of heavy play, in 36 KB. A run from further back is known to have ended only if it is still on its board. */
const REMEMBERED_ENDS = 2000;

export const joinEnded = (newer: string[], older: string[]): string[] =>
  [...new Set([...newer, ...older])].slice(0, REMEMBERED_ENDS);

export function hasEnded(save: Save, run: SuspendedRun): boolean {
  if (save.runs.some((kept) => isSameRun(kept, run))) return false;
  const score = scoreOf(run.checkpoint, run, "");
  return save.ended.includes(runId(run)) || save.scores.some((entered) => isOfSameRun(entered, score));
}

/** Takes a run out of the save, with nothing to show for it. */
export const withoutRun = (save: Save, run: RunPosition): Save => ({
  ...save,
  runs: save.runs.filter((kept) => !isSameRun(kept, run)),
  ended: joinEnded([runId(run)], save.ended),
});

/** Enters all that a run leaves behind: its score under the last initials, its replay, its nemesis and its day in the calendar. */
export function withRunEnded(save: Save, run: SuspendedRun): Save {
  const { checkpoint, replay, day } = run;
  const calendar = day ? { [day.date]: day.zone, ...save.calendar } : save.calendar;
  const scored = withScore(
    { ...withNemesis(withoutRun(save, run), run), calendar },
    scoreOf(checkpoint, run, save.settings.initials),
  );
  return replay && checkpoint.score > 0 ? withReplay(scored, replay) : scored;
}

/**
 * Keeps a run that was flown on from `from`. Whatever else is in its place ends: another run, or the same run as
 * another tab or device left it.
 */
export function withRun(save: Save, run: SuspendedRun, from: RunPosition = run): Save {
  const old = runInPlaceOf(save, run);
  const cleared = old && !isSamePoint(old, from) ? withRunEnded(save, old) : save;
  const kept = old && isSameWave(old, run) ? { ...run, crashes: old.crashes } : run;
  const id = runId(run);
  return {
    ...cleared,
    runs: [kept, ...cleared.runs.filter((other) => other !== old)],
    ended: cleared.ended.filter((other) => other !== id),
  };
}
