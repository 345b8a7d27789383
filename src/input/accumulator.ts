import type { Input, Player, Point } from "../sim/internal.ts";
import { addMovement, nextStep, STILL } from "./drag.ts";

type Plane = Pick<Player, "x" | "y" | "respawnTicks">;

/** Gathers what every device has asked for since the last tick. */
export interface Accumulator {
  /** Steering that no tick has used yet. */
  readonly lead: Point;
  drag(move: Point, plane: Plane): void;
  bomb(): void;
  /** One tick's input. `step` is what the held keys and sticks add. */
  take(step: Point, plane: Plane): Input;
  clear(): void;
}

export function createAccumulator(): Accumulator {
  let pending = STILL;
  let bomb = false;

  // Drop movement while the plane is shot down, or its replacement would dart away.
  function drag(move: Point, plane: Plane): void {
    pending = plane.respawnTicks > 0 ? STILL : addMovement(pending, move, plane);
  }

  return {
    get lead(): Point {
      return pending;
    },
    drag,

    bomb(): void {
      bomb = true;
    },

    take(step, plane): Input {
      drag(step, plane);
      const { x, y } = nextStep(pending);
      const input = { dx: x, dy: y, fire: true, bomb };
      pending = { x: pending.x - x, y: pending.y - y };
      bomb = false;
      return input;
    },

    clear(): void {
      pending = STILL;
      bomb = false;
    },
  };
}
