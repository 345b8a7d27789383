/** What a run writes in the save. */
import { scoreOf, withProgress, withScore } from "../platform/records.ts";
import type { Score } from "../platform/save.ts";
import type { Settings } from "../platform/settings.ts";
import type { Store } from "../platform/store.ts";
import { createRun, isKept, type Run } from "./run.ts";

export function changeSettings(store: Store, change: Partial<Settings>): void {
  store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
}

function noteProgress(store: Store, { world, met, coach }: Run): void {
  store.update((save) => ({ ...withProgress(save, world, met), coached: save.coached || !!coach?.done }));
}

export function suspend(store: Store, run: Run): void {
  if (run.world.debug.immortal) return;
  noteProgress(store, run);
  if (isKept(run.world)) store.suspend(run.world, run);
}

/** Closes a run. Its score is entered at once, under the last initials, and returned if it made its board. */
export function close(store: Store, run: Run, scored: boolean): Score | undefined {
  const { world, speed } = run;
  noteProgress(store, run);
  if (!isKept(world)) return undefined;
  const score = scoreOf(world, { initials: store.save.settings.initials, speed, at: Date.now() });
  if (scored && score.points > 0) store.update((save) => withScore(save, score));
  store.clearRun(world);
  return store.save.scores.some(({ at }) => at === score.at) ? score : undefined;
}

/** Closes the suspended run, so that its score is not lost when a new run takes its place. */
export function retire(store: Store): void {
  const world = store.resume();
  if (world && store.save.run) close(store, createRun(world, store.save.run, true), true);
}

export function sign(store: Store, score: Score, initials: string): void {
  store.update((save) =>
    withScore({ ...save, settings: { ...save.settings, initials } }, { ...score, initials }),
  );
}
