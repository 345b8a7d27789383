/** The lightning and the blasts of upgrades. They are cool in colour, so that neither is taken for an enemy's death. */
import { distance, lerp, type Point } from "../../sim/internal.ts";
import type { Batch } from "../gl/batch.ts";
import { drawLine } from "../gl/line.ts";
import { BLUE, CYAN, tint } from "../gl/paint.ts";
import { easeOut } from "./particles.ts";
import { createPool, type Pool, type Timed } from "./pool.ts";

/** A bolt if it has a `from`, and otherwise a blast. */
export interface Discharge extends Timed, Point {
  from: Point | null;
  radius: number;
}

export const DISCHARGE_TICKS = 16;
/** A bolt has a kink every `length` px, up to `reach` px off its line. */
const KINK = { length: 14, reach: 5 };

/** The same `seed` gives the same kinks. */
export function drawBolt(
  batch: Batch,
  from: Point,
  to: Point,
  seed: number,
  colour: number,
  opacity: number,
): void {
  const kinks = Math.ceil(distance(from, to) / KINK.length);
  let last = from;
  for (let kink = 1; kink <= kinks; kink++) {
    const off = kink === kinks ? 0 : KINK.reach;
    const next = {
      x: lerp(from.x, to.x, kink / kinks) + off * Math.sin(seed + 7 * kink * kink),
      y: lerp(from.y, to.y, kink / kinks) + off * Math.cos(seed + 5 * kink * kink),
    };
    drawLine(batch, last, next, 3, tint(BLUE, opacity / 2));
    drawLine(batch, last, next, 1, tint(colour, opacity));
    last = next;
  }
}

export const createDischarges = (size: number): Pool<Discharge> =>
  createPool<Discharge>(
    size,
    { born: 0, life: 0, x: 0, y: 0, from: null, radius: 0 },
    ({ batch, display }, item, age) => {
      const { x, y, from, radius, born, life } = item;
      const strength = (1 - age / life) * (display.calm ? 0.6 : 1);
      if (from) {
        drawBolt(batch, from, item, born + x, CYAN, 1.5 * strength);
        return;
      }
      const outer = 2 + radius * easeOut(age / life);
      batch.arc(x, y, Math.max(0, outer - 10), outer, tint(BLUE, 0.45 * strength));
      batch.arc(x, y, outer - 1, outer + 1, tint(CYAN, strength));
    },
  );
