/** The rival's file in the save, and which runs may read it or add to it. */
import {
  BLANK_FILE,
  MODE_RULES,
  RIVAL_MEMORY,
  type RivalFile,
  range,
  TOPIC_NAMES,
  type World,
} from "../sim/internal.ts";
import type { RunMetadata, Save, SuspendedRun } from "./save.ts";

type Battle = Pick<World, "mode"> & Pick<RunMetadata, "toBeat">;

/** Daily and a challenge must be the same battle for everyone, so the rival starts them blank. */
export const usesRivalMemory = ({ mode, toBeat }: Battle): boolean =>
  MODE_RULES[mode].usesLastingMemory && toBeat === null;

/** Practice is for trying things out, so what it sees there is not kept. */
export const updatesRivalMemory = (battle: Battle): boolean =>
  usesRivalMemory(battle) && MODE_RULES[battle.mode].updatesLastingMemory;

/** Keeps the fuller notes on each habit. Joining them would count twice whatever both files hold. */
export function mergeFiles(ours: RivalFile, theirs: RivalFile): RivalFile {
  const merged = { ...ours, duels: Math.max(ours.duels, theirs.duels) };
  for (const topic of TOPIC_NAMES)
    if (theirs[topic].length > ours[topic].length) merged[topic] = theirs[topic];
  return merged;
}

export const isBlankFile = (file: RivalFile): boolean =>
  file.duels === 0 && TOPIC_NAMES.every((topic) => file[topic] === "");

/** The notes that were added to the end, as the oldest dropped off the front. */
function notesAdded(before: string, after: string): string {
  const kept = range(after.length + 1).findLast((length) => before.endsWith(after.slice(0, length)));
  return after.slice(kept);
}

/** Adds what a run's own copy of the file has gained. Another run may have added to the saved one meanwhile. */
export function withNewNotes(saved: RivalFile, before: RivalFile, after: RivalFile): RivalFile {
  const file = { ...saved, duels: saved.duels + after.duels - before.duels };
  for (const topic of TOPIC_NAMES) {
    const added = notesAdded(before[topic], after[topic]);
    if (added) file[topic] = (saved[topic] + added).slice(-RIVAL_MEMORY);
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
