import type { Point } from "../sim/internal.ts";
import { STILL } from "./drag.ts";

/** A longer move than this, in CSS px along either axis, may be that of a page whose resize is yet to be reported. */
const JUMP = 16;

/** Where a finger is, and the layout in which that was last measured, unless the page has since been resized. */
interface Touch extends Point {
  layout?: string;
}

export interface Fingers {
  readonly count: number;
  land(id: number, at: Point): void;
  /** How far this movement steers. */
  move(id: number, to: Point): Point;
  /** Whether that was the last finger down. */
  lift(id: number): boolean;
  /** The page has changed its size, so no finger's next move can be trusted. */
  resized(): void;
  clear(): void;
}

/**
 * The finger that has been down longest steers. The rest are followed too, so one takes over without a jump.
 * `layoutNow` names the page's layout. It makes the browser lay the page out, so a small move does not ask.
 */
export function createFingers(layoutNow: () => string): Fingers {
  const down = new Map<number, Touch>();
  return {
    get count(): number {
      return down.size;
    },

    land(id, { x, y }): void {
      down.set(id, { x, y, layout: layoutNow() });
    },

    move(id, to): Point {
      const from = down.get(id);
      if (!from) return STILL;
      const move = { x: to.x - from.x, y: to.y - from.y };
      const isJump = Math.max(Math.abs(move.x), Math.abs(move.y)) > JUMP;
      const layout = isJump || from.layout === undefined ? layoutNow() : from.layout;
      down.set(id, { x: to.x, y: to.y, layout });
      // A rotation or a collapsing toolbar moves the page under the finger, and that must not steer.
      return id === down.keys().next().value && layout === from.layout ? move : STILL;
    },

    lift: (id): boolean => down.delete(id) && down.size === 0,

    resized(): void {
      for (const touch of down.values()) touch.layout = undefined;
    },

    clear: (): void => down.clear(),
  };
}
