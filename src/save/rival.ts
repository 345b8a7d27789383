/** The rival's file in the save, and which runs may read it or add to it. */
import {
  BLANK_FILE,
  isBlankFile,
  MODE_RULES,
  MOST_ENDINGS,
  NOTEBOOK_NAMES,
  NOTEBOOKS,
  type RivalFile,
  type World,
} from "../sim/internal.ts";
import type { RunMetadata, Save, SuspendedRun } from "./save.ts";

type Battle = Pick<World, "mode"> & Pick<RunMetadata, "toBeat">;

/** Daily and a challenge must be the same battle for everyone, so the rival starts them blank. */
export const usesRivalMemory = ({ mode, toBeat }: Battle): boolean =>
  MODE_RULES[mode].usesLastingMemory && toBeat === null;

/** Practice is for trying things out, so what she sees there is not kept. A run that began blank can still add to her notes. */
export const updatesRivalMemory = ({ mode, toBeat }: Battle): boolean =>
  MODE_RULES[mode].updatesLastingMemory && toBeat === null;

/**
 * Keeps the fuller notes on each habit. Joining them would count twice whatever both files hold. What she remembers of
 * duels comes whole from the file that has seen more of them.
 */
export function mergeFiles(ours: RivalFile, theirs: RivalFile): RivalFile {
  const merged = { ...(theirs.duels > ours.duels ? theirs : ours) };
  for (const name of NOTEBOOK_NAMES)
    merged[name] = (theirs[name].length > ours[name].length ? theirs : ours)[name];
  return merged;
}

/** The notes that were added to the end, as the oldest dropped off the front. */
function notesAdded(before: string, after: string): string {
  let kept = Math.min(before.length, after.length);
  while (!before.endsWith(after.slice(0, kept))) kept--;
  return after.slice(kept);
}

/** A run numbers its duels by its own copy of the file. */
function withNewEndings(saved: RivalFile, before: RivalFile, after: RivalFile): RivalFile["endings"] {
  const changed = after.endings
    .filter(({ duel, end }) => !before.endings.some((old) => old.duel === duel && old.end === end))
    .map((ending) => ({ ...ending, duel: ending.duel + saved.duels - before.duels }))
    .filter(({ duel }) => duel > 0);
  const kept = saved.endings.filter(({ duel }) => !changed.some((ending) => ending.duel === duel));
  return [...kept, ...changed].slice(-MOST_ENDINGS);
}

/** Adds what a run's own copy of the file has gained. Another run may have added to the saved one meanwhile. */
export function withNewNotes(saved: RivalFile, before: RivalFile, after: RivalFile): RivalFile {
  const stillSaid = saved.said.filter((claim) => after.said.includes(claim) || !before.said.includes(claim));
  const file = {
    ...saved,
    duels: saved.duels + after.duels - before.duels,
    endings: withNewEndings(saved, before, after),
    said: [...new Set([...stillSaid, ...after.said.filter((claim) => !before.said.includes(claim))])],
  };
  for (const name of NOTEBOOK_NAMES) {
    const added = notesAdded(before[name], after[name]);
    if (added) file[name] = (saved[name] + added).slice(-NOTEBOOKS[name].memory);
  }
  return file;
}

/** Its replay notes the tick, so that it still plays out the same. */
function withOwnFileBurnt(run: SuspendedRun): SuspendedRun {
  const { checkpoint, replay, toBeat } = run;
  if (!usesRivalMemory({ mode: checkpoint.mode, toBeat }) || isBlankFile(checkpoint.rival)) return run;
  return {
    ...run,
    checkpoint: { ...checkpoint, rival: BLANK_FILE },
    replay: replay && { ...replay, burns: [...replay.burns, replay.ghost.ticks] },
  };
}

/** Burns the saved file, and the copy in each run that began with it. */
export const withFileBurnt = (save: Save): Save => ({
  ...save,
  rival: BLANK_FILE,
  runs: save.runs.map(withOwnFileBurnt),
});
