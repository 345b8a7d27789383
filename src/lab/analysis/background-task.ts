const WORK_MS = 5;
const PAUSE_MS = 10;

/** Calls `work` until it returns false, a few ms at a time so that the page stays responsive. Returns a cancel function. */
export function runInBackground(work: () => boolean, onProgress?: () => void): () => void {
  let timer = setTimeout(function runBatch(): void {
    const until = performance.now() + WORK_MS;
    let more = work();
    while (more && performance.now() < until) more = work();
    if (more) timer = setTimeout(runBatch, PAUSE_MS);
    onProgress?.();
  });
  return () => clearTimeout(timer);
}
