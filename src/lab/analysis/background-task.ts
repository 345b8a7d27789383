import { batch } from "@preact/signals";

/** Enough for an ordinary wave to be flown again in one go. */
const FIRST_WORK_MS = 40;
const WORK_MS = 5;
const PAUSE_MS = 10;

/** Returns whether there is more to do. */
const workFor = (ms: number, work: () => boolean): boolean =>
  batch(() => {
    const until = performance.now() + ms;
    let more = work();
    while (more && performance.now() < until) more = work();
    return more;
  });

/** Calls `work` until it returns false, a few ms at a time so that the page stays responsive. Returns a cancel function. */
export function runInBackground(work: () => boolean, onProgress?: () => void, ms = WORK_MS): () => void {
  let timer = setTimeout(function runBatch(): void {
    if (workFor(ms, work)) timer = setTimeout(runBatch, PAUSE_MS);
    onProgress?.();
  });
  return () => clearTimeout(timer);
}

/** For work that the player is waiting on: it starts at once, and only what is left goes to the background. */
export const runPromptly = (work: () => boolean): (() => void) | undefined =>
  workFor(FIRST_WORK_MS, work) ? runInBackground(work, undefined, FIRST_WORK_MS) : undefined;
