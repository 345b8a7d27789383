const SLICE_MS = 5;
const REST_MS = 10;

/** Does long work a few ms at a time, until `work` returns false. Gives back the way to stop it. */
export function inSlices(work: () => boolean, onSlice: () => void): () => void {
  let timer = setTimeout(function slice(): void {
    const until = performance.now() + SLICE_MS;
    let more = work();
    while (more && performance.now() < until) more = work();
    if (more) timer = setTimeout(slice, REST_MS);
    onSlice();
  });
  return () => clearTimeout(timer);
}
