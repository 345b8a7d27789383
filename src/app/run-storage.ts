/** What a run writes in the save. */

import { boardOf, scoreId, scoreOf, withScore } from "../career/boards.ts";
import { localDay } from "../career/calendar.ts";
import { withProgress } from "../career/progress.ts";
import { promotionsOf, withRankTakenUp } from "../career/ranks.ts";
import { totalsIn, withTotals } from "../career/totals.ts";
import { RULES } from "../platform/release.ts";
import { canonicalJson } from "../replay/canonical-json.ts";
import type { PartialReplay } from "../replay/replay.ts";
import { withReplay } from "../save/best-replays.ts";
import { updatesRivalMemory } from "../save/rival.ts";
import type { RunMetadata, Save, Score, SuspendedRun } from "../save/save.ts";
import type { Settings } from "../save/settings.ts";
import type { Store } from "../save/store.ts";
import {
  afterCrash,
  areInConflict,
  isExact,
  isSameRun,
  type RunPosition,
  resumeRun,
  suspendRun,
  withRun,
} from "../save/suspended.ts";
import { BLANK_FILE, checkpointOf, hasOwnContent, type Mode, type World } from "../sim/internal.ts";
import { isKept, type Run } from "./run.ts";
import { flownOf, replayOf } from "./run-replay.ts";

export function changeSettings(store: Store, change: Partial<Settings>): void {
  store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
}

const positionOf = ({ world, startedAt }: Run): RunPosition => ({
  checkpoint: checkpointOf(world),
  startedAt,
});

/** The save's suspended run, if it is this run and not another tab's. */
const ownRun = (save: Save, run: Run): SuspendedRun | null =>
  save.run && isSameRun(save.run, positionOf(run)) ? save.run : null;

/** Whether a run of this mode takes the place of the one that is kept. A mission leaves any longer run alone. */
export const displaces = (mode: Mode | undefined, kept: SuspendedRun | null): boolean =>
  mode !== "practice" && (mode !== "mission" || !kept || kept.checkpoint.mode === "mission");

/** A run that has taught the rival nothing new leaves its file alone, as another tab may have changed that since. */
const hasTaught = ({ world, toBeat, filed }: Run): boolean =>
  updatesRivalMemory({ mode: world.mode, toBeat }) &&
  (!filed || canonicalJson(world.rival) !== canonicalJson(filed));

/** Changes the save, and notes in it what the run has won, met and taught the rival. */
function updateWith(store: Store, run: Run, change: (save: Save) => Save): void {
  const { world, met, coach, logged } = run;
  // A stage from the lab is no part of the player's record.
  if (hasOwnContent(world)) return;
  const taught = hasTaught(run);
  const filed = { ...world.rival };
  run.filed = filed;
  if (isKept(world)) run.logged = totalsIn(world);
  store.update((save) =>
    change({
      ...withProgress(withTotals(save, logged, run.logged), world, met),
      coached: save.coached || !!coach?.done,
      rival: taught ? filed : save.rival,
    }),
  );
}

/** Taking off puts the news of a promotion away, and makes a mission the one that the map opens at. */
export function noteTakeOff(store: Store, run: Run): void {
  const { mode, stage } = run.world;
  if (promotionsOf(store.save).length > 0) store.update(withRankTakenUp);
  if (mode === "mission") changeSettings(store, { mission: stage });
  run.before = store.save;
}

export function resetRival(store: Store): void {
  store.update((save) => ({ ...save, rival: BLANK_FILE }));
}

const scoreFor = (save: Save, run: Run): Score =>
  scoreOf(checkpointOf(run.world), run, save.settings.initials);

/** Keeps a run, in place of any other. Call it on hiding, on pausing and at every wave. */
export function suspend(store: Store, run: Run, withInputs = true): void {
  if (run.world.debug.immortal || run.crashed) return;
  updateWith(store, run, (save) =>
    isKept(run.world) && displaces(run.world.mode, save.run)
      ? withRun(save, suspendRun(run.world, run, RULES, withInputs ? flownOf(run) : undefined))
      : save,
  );
}

export function resumeSuspended(
  store: Store,
): { world: World; metadata: RunMetadata; flown: PartialReplay | null } | undefined {
  store.refresh();
  const { run, rival } = store.save;
  if (!run) return undefined;
  const world = resumeRun(run, RULES);
  // The file may have been reset, or added to by an import, since the run was suspended. No input could replay that.
  const isRefiled =
    updatesRivalMemory({ mode: world.mode, toBeat: run.toBeat }) &&
    canonicalJson(world.rival) !== canonicalJson(rival);
  if (isRefiled) world.rival = { ...rival };
  // A wave that starts again is out of step with both the ghost and the inputs.
  if (!isExact(run, RULES)) return { world, metadata: { ...run, ghost: undefined }, flown: null };
  return { world, metadata: run, flown: (!isRefiled && run.exact?.flown) || null };
}

/** The suspended run that going on with this one would replace. */
export function conflictingRun(store: Store, run: Run): SuspendedRun | undefined {
  store.refresh();
  const { run: other } = store.save;
  return other &&
    isKept(run.world) &&
    displaces(run.world.mode, other) &&
    areInConflict(other, positionOf(run))
    ? other
    : undefined;
}

export type RunStorage = "stored" | "unsaved" | "replaced" | "never";

/** What has become of a run since it was last suspended. */
export function storageOf(store: Store, run: Run): RunStorage {
  if (!isKept(run.world)) return "never";
  if (!ownRun(store.save, run)) return "replaced";
  return store.unsaved.run ? "unsaved" : "stored";
}

/** After a crash, Continue must not lead to the same one. */
export function noteCrash(store: Store, run: Run): void {
  if (run.crashed) return;
  run.crashed = true;
  store.update((save) => {
    const own = ownRun(save, run);
    return own ? { ...save, run: afterCrash(own) } : save;
  });
}

/** A Daily counts for the streak only on its own date: a link can bring another day's. */
function withDayFlown(save: Save, { world, startedAt }: Run): Save {
  const { date } = boardOf(world);
  const day = [localDay(new Date(startedAt)), localDay()].find((each) => each.date === date);
  return day ? { ...save, calendar: { ...save.calendar, [day.date]: day.zone } } : save;
}

/** Closes a run. Its score is entered at once, under the last initials, and returned if it made its board. */
export function close(store: Store, run: Run, scored: boolean): Score | undefined {
  const score = scored && isKept(run.world) ? scoreFor(store.save, run) : undefined;
  const replay = score?.points ? replayOf(run) : undefined;
  updateWith(store, run, (before) => {
    const save = { ...before, run: ownRun(before, run) ? null : before.run };
    return score ? withScore(withDayFlown(replay ? withReplay(save, replay) : save, run), score) : save;
  });
  return score && store.save.scores.find((entered) => scoreId(entered) === scoreId(score));
}

export function sign(store: Store, score: Score, initials: string): void {
  store.update((save) =>
    withScore({ ...save, settings: { ...save.settings, initials } }, { ...score, initials }),
  );
}
