import type { Point } from "../sim/internal.ts";
import { STILL } from "./drag.ts";

/** Where a finger is, and a name for the layout in which that was measured. */
export interface Touch extends Point {
  layout: string;
}

export interface Fingers {
  readonly count: number;
  land(id: number, at: Touch): void;
  /** How far this movement steers. */
  move(id: number, to: Touch): Point;
  /** Whether that was the last finger down. */
  lift(id: number): boolean;
  clear(): void;
}

/** The finger that has been down longest steers. The rest are followed too, so one takes over without a jump. */
export function createFingers(): Fingers {
  const down = new Map<number, Touch>();
  return {
    get count(): number {
      return down.size;
    },

    land(id, at): void {
      down.set(id, at);
    },

    move(id, to): Point {
      const from = down.get(id);
      if (!from) return STILL;
      down.set(id, to);
      // A rotation or a collapsing toolbar moves the page under the finger, and that must not steer.
      const steers = id === down.keys().next().value && from.layout === to.layout;
      return steers ? { x: to.x - from.x, y: to.y - from.y } : STILL;
    },

    lift: (id): boolean => down.delete(id) && down.size === 0,

    clear: (): void => down.clear(),
  };
}
