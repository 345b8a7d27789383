import type { Batch, Recording } from "./batch.ts";

/**
 * Makes a drawing that is worked out again only when its arguments change, and otherwise repeats its last quads.
 * So `draw` may read nothing else that changes, but for the language and the atlas: the loop then has the batch forget.
 */
export function retained<Given extends unknown[]>(
  draw: (batch: Batch, ...given: Given) => void,
): (batch: Batch, ...given: Given) => void {
  let last: unknown[] = [];
  let recording: Recording | undefined;
  return (batch, ...given) => {
    let isSame = true;
    for (let index = 0; index < given.length; index++) isSame &&= given[index] === last[index];
    if (isSame && recording && batch.repeat(recording)) return;
    last = given;
    recording = batch.record(() => draw(batch, ...given));
  };
}
