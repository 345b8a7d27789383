/**
 * Keeps painted runs on the spare shelves at the atlas's foot. The shelves are used in turn, and the oldest is painted over.
 * A run that is missing is painted before the next frame.
 */
import type { Texture } from "kaboom";
import { SPARE_SHELF_PX, SPARE_SHELVES } from "../../../sprites/layout.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { paintRun, type Run } from "./runs.ts";

/** What does not get painted in this time waits for another frame. */
const MS_A_FRAME = 1.5;

const wanted = new Set<Run>();
let atlas: Texture;
/** How many shelves have been filled, and the px that are used of the one after them. */
let shelf = 0;
let used = 0;

/** A new texture has nothing on its shelves. */
export function cacheRunsIn(texture: Texture): void {
  atlas = texture;
  shelf += SPARE_SHELVES;
  used = 0;
}

export function frameOfRun(run: Run): Frame | undefined {
  const age = shelf - run.shelf;
  // One whose shelf is the next to go is moved while it can still be drawn, so that it never blinks.
  if (age >= SPARE_SHELVES - 1) wanted.add(run);
  return age < SPARE_SHELVES ? run.frame : undefined;
}

/** Call it before a frame is drawn. Says whether anything was painted. */
export function paintWantedRuns(): boolean {
  if (wanted.size === 0) return false;
  const until = performance.now() + MS_A_FRAME;
  for (const run of wanted) {
    const { canvas } = paintRun(run);
    if (used + canvas.width > atlas.width) {
      shelf++;
      used = 0;
    }
    const top = atlas.height - (1 + (shelf % SPARE_SHELVES)) * SPARE_SHELF_PX;
    atlas.update(canvas, used, top);
    run.frame = [used, top, canvas.width, canvas.height, 1, 1, 0];
    run.shelf = shelf;
    used += canvas.width;
    wanted.delete(run);
    if (performance.now() > until) break;
  }
  return true;
}
