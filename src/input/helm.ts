import type { Input, Player, Point } from "../sim/world.ts";
import { instalment, owe, STILL } from "./drag.ts";

type Plane = Pick<Player, "x" | "y" | "down">;

/** Gathers what every device has asked for since the last tick. */
export interface Helm {
  /** Steering that no tick has used yet. */
  readonly lead: Point;
  drag(move: Point, plane: Plane): void;
  bomb(): void;
  /** One tick's input. `step` is what the held keys and sticks add. */
  take(step: Point, plane: Plane): Input;
  clear(): void;
}

export function createHelm(): Helm {
  let owed = STILL;
  let bomb = false;

  // Nothing is owed to a plane that has been shot down, or its replacement would dart away.
  function drag(move: Point, plane: Plane): void {
    owed = plane.down > 0 ? STILL : owe(owed, move, plane);
  }

  return {
    get lead(): Point {
      return owed;
    },
    drag,

    bomb(): void {
      bomb = true;
    },

    take(step, plane): Input {
      drag(step, plane);
      const { x, y } = instalment(owed);
      const input = { dx: x, dy: y, fire: true, bomb };
      owed = { x: owed.x - x, y: owed.y - y };
      bomb = false;
      return input;
    },

    clear(): void {
      owed = STILL;
      bomb = false;
    },
  };
}
