/** Notices a plane that flies the same lap again and again, whatever is on screen. */
import { ticks } from "../field.ts";
import type { Point, World } from "../world.ts";

const SAMPLE_TICKS = ticks(0.1);
/** In samples: the longest lap that is looked for. The latest stretch of this length is compared with earlier ones. */
const LONGEST_LAP = 120;
/** A lap is found if going back by its length leaves less than this share of the usual difference. */
const ALIKE = 0.25;

export function notePosition({ director: { track }, player, tick }: World): void {
  if (tick % SAMPLE_TICKS !== 0) return;
  track.push({ x: Math.round(player.x), y: Math.round(player.y) });
  if (track.length > 2 * LONGEST_LAP) track.shift();
}

/** How unlike the track's latest stretch is to the one `lag` samples before it. */
function differenceAt(track: Point[], lag: number): number {
  let total = 0;
  for (let index = LONGEST_LAP; index < track.length; index++) {
    const now = track[index] as Point;
    const before = track[index - lag] as Point;
    total += Math.abs(now.x - before.x) + Math.abs(now.y - before.y);
  }
  return total;
}

/** As YIN finds a pitch: the difference grows with the lag, and drops far under its mean so far only at a period. */
export function isInRut({ director: { track } }: World): boolean {
  if (track.length < 2 * LONGEST_LAP) return false;
  let total = 0;
  for (let lag = 1; lag <= LONGEST_LAP; lag++) {
    const difference = differenceAt(track, lag);
    total += difference;
    if (difference < (ALIKE * total) / lag) return true;
  }
  return false;
}
