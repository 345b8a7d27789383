/** What a run writes in the save. */

import { scoreId, scoreOf, withScore } from "../career/boards.ts";
import { earnedBetween, withProgress } from "../career/progress.ts";
import { promotionsOf, withRankTakenUp } from "../career/ranks.ts";
import { largerOf, totalsIn, withTotals } from "../career/totals.ts";
import { withWrittenBoards } from "../save/lasting.ts";
import { exactWorldOf } from "../save/resume.ts";
import { updatesRivalMemory, withFileBurnt, withNewNotes } from "../save/rival.ts";
import { withoutRun, withRun, withRunEnded } from "../save/runs.ts";
import type { Save, Score, SuspendedRun } from "../save/save.ts";
import type { Settings } from "../save/settings.ts";
import type { Store } from "../save/store.ts";
import { afterCrash, isSamePoint, isSameRun, type RunPosition, runInPlaceOf } from "../save/suspended.ts";
import {
  type Boards,
  type Checkpoint,
  checkpointOf,
  contentOf,
  hasOwnContent,
  MODE_RULES,
  settledThreat,
  ticks,
} from "../sim/internal.ts";
import { LAST_BASIC } from "./coach.ts";
import { isKept, metadataOf, type Run } from "./run.ts";
import type { RunOptions } from "./run-options.ts";
import { replayOf } from "./run-replay.ts";

const SAVE_DELAY_MS = 100;
const LONGEST_SAVE_DELAY_TICKS = ticks(0.5);

export function changeSettings(store: Store, change: Partial<Settings>): void {
  store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
}

const positionOf = ({ world, startedAt }: Run): RunPosition => ({
  checkpoint: checkpointOf(world),
  startedAt,
});

/** All that the save needs of a run in order to end it. */
const recordOf = (run: Run, checkpoint: Checkpoint): SuspendedRun => ({
  ...metadataOf(run),
  checkpoint,
  exact: null,
  replay: replayOf(run) ?? null,
  logged: run.logged,
  crashes: 0,
});

/** The suspended run that a new one would end. */
export const displacedBy = (
  save: Save,
  { mode = "campaign", toBeat = null }: RunOptions,
): SuspendedRun | undefined =>
  MODE_RULES[mode].kept === "never" ? undefined : runInPlaceOf(save, { checkpoint: { mode }, toBeat });

const heardIn = (save: Save, { heard }: Run): Pick<Save, "heard" | "coached"> => ({
  heard: [...new Set([...save.heard, ...heard])],
  coached: save.coached || heard.has(LAST_BASIC),
});

/** Notes in the save what the run has won, met and taught the rival since it last did so, and then changes the save. */
function updateWith(store: Store, run: Run, change: (save: Save, checkpoint: Checkpoint) => Save): void {
  const { world, met, logged, filed, toBeat, lasting } = run;
  run.unsavedSince = undefined;
  run.lasting = { ...world.lasting };
  const learnt = (save: Save): Boards => withWrittenBoards(save.lasting, lasting, world.lasting);
  if (contentOf(world).isSiteStage)
    store.update((save) => ({ ...save, ...heardIn(save, run), lasting: learnt(save) }));
  // A stage that is not the game's is no part of the player's record.
  if (hasOwnContent(world)) return;
  run.filed = { ...world.rival };
  if (isKept(world)) run.logged = largerOf(logged, totalsIn(world));
  const teaches = updatesRivalMemory({ mode: world.mode, toBeat });
  // A challenge starts where its sender settled, and keeps to their squadrons.
  const settled = toBeat === null ? settledThreat(world) : undefined;
  const position = positionOf(run);
  store.update((before) => {
    const save = withProgress(withTotals(before, logged, run.logged), world, met);
    run.earned = earnedBetween(before, save, run.earned);
    const updated = {
      ...save,
      ...heardIn(save, run),
      settled: settled === undefined ? save.settled : { ...save.settled, [world.level]: settled },
      rival: teaches ? withNewNotes(save.rival, filed, run.filed) : save.rival,
      // A board is saved whole, so one that began blank must not replace what the save knows.
      lasting: teaches && MODE_RULES[world.mode].usesLastingMemory ? learnt(save) : save.lasting,
    };
    return change(updated, position.checkpoint);
  });
  run.stored = position;
}

/** Taking off puts the news of a promotion away, and makes a mission the one that the map opens at. */
export function noteTakeOff(store: Store, run: Run): void {
  const { mode, stage } = run.world;
  if (promotionsOf(store.save).length > 0) store.update(withRankTakenUp);
  if (MODE_RULES[mode].boards === "stage") changeSettings(store, { mission: stage });
}

export function resetRival(store: Store): void {
  store.update(withFileBurnt);
}

function storeRun(store: Store, run: Run, { inFlight }: { inFlight: boolean }): void {
  const { world, crashed, stored } = run;
  if (world.debug.immortal || crashed) return;
  updateWith(store, run, (save, checkpoint) => {
    if (!isKept(world)) return save;
    const record = recordOf(run, checkpoint);
    // The world is slow to write, and after a kill in flight the replay can make it again.
    const exact = inFlight && record.replay ? null : exactWorldOf(world);
    return withRun(save, { ...record, exact }, stored);
  });
}

/** Keeps a run, and ends any other that is in its place. */
export function suspend(store: Store, run: Run): void {
  storeRun(store, run, { inFlight: false });
}

/** Keeps a run that flies on. The frame in which a wave or a stage begins is a busy one, so the save waits for a later gap. */
export function suspendSoon(store: Store, run: Run): void {
  run.unsavedSince ??= run.world.tick;
  // A run's first save ends the run that it replaces, as the player has just been told.
  setTimeout(() => suspendIfDue(store, run), run.stored ? SAVE_DELAY_MS : 0);
}

export function suspendIfDue(store: Store, run: Run): void {
  if (run.unsavedSince !== undefined) storeRun(store, run, { inFlight: true });
}

/** Call it before each tick. A busy page puts its timers off, and the game must not run far ahead of its save. */
export function suspendIfOverdue(store: Store, run: Run): void {
  const { world, unsavedSince = world.tick } = run;
  if (world.tick - unsavedSince >= LONGEST_SAVE_DELAY_TICKS) suspendIfDue(store, run);
}

/** What another tab has kept in this run's place, which going on with this run would end. */
export function conflictingRun(store: Store, run: Run): SuspendedRun | undefined {
  store.refresh();
  const position = positionOf(run);
  const other = isKept(run.world) ? runInPlaceOf(store.save, { ...position, toBeat: run.toBeat }) : undefined;
  return other && !isSamePoint(other, run.stored ?? position) ? other : undefined;
}

export type RunStorage = "stored" | "unsaved" | "replaced" | "ended" | "never";

/** What has become of a run since it was last suspended. */
export function storageOf(store: Store, run: Run): RunStorage {
  const position = positionOf(run);
  const holds = ({ runs }: Pick<Save, "runs">): boolean => runs.some((kept) => isSameRun(kept, position));
  if (!isKept(run.world)) return "never";
  if (!holds(store.save))
    return runInPlaceOf(store.save, { ...position, toBeat: run.toBeat }) ? "replaced" : "ended";
  return holds(store.unsaved) ? "unsaved" : "stored";
}

/** After a crash, Continue must not lead to the same one. */
export function noteCrash(store: Store, run: Run): void {
  suspendIfDue(store, run);
  const { crashed, stored } = run;
  run.crashed = true;
  if (crashed || !stored) return;
  store.update((save) => ({
    ...save,
    runs: save.runs.map((kept) => (isSameRun(kept, stored) ? afterCrash(kept) : kept)),
  }));
}

/** Ends a run. Its score is entered at once, under the last initials, and returned if it made its board. */
export function close(store: Store, run: Run, scored: boolean): Score | undefined {
  const { world, stored } = run;
  updateWith(store, run, (save, checkpoint) => {
    if (!isKept(world)) return save;
    const record = recordOf(run, checkpoint);
    // Another tab may have flown the same run further, and that ends with it.
    const fork = save.runs.find((kept) => isSameRun(kept, record) && !isSamePoint(kept, stored ?? record));
    if (!scored) return withoutRun(save, record);
    return withRunEnded(fork ? withRunEnded(save, fork) : save, record);
  });
  const id = scoreId(scoreOf(checkpointOf(world), run, ""));
  return store.save.scores.find((entered) => scoreId(entered) === id);
}

export function sign(store: Store, score: Score, initials: string): void {
  store.update((save) =>
    withScore({ ...save, settings: { ...save.settings, initials } }, { ...score, initials }),
  );
}
