/** A guard limits the rate of damage, not its share, so a mind has as long to think under any guns. */

import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, madeBy, type Values } from "../behaviour.ts";
import { px, seconds } from "../parameter.ts";
import { defences } from "./defences.ts";

/** A guard that is left alone saves up no more than this many ticks' worth of damage. */
const SAVED_TICKS = ticks(0.25);

export function guard(
  values?: Values<"endurance" | "inside">,
  isUp?: (self: Enemy, world: World) => boolean,
): Behaviour {
  const make = behaviour({
    name: "guard",
    about:
      "Shots beyond a steady rate of damage glance off, while `isUp(self, world)` holds or is left out. Bombs get through.",
    parameters: {
      endurance: seconds(5, "How long it lasts from full health, under any guns", { min: 0.5, max: 30 }),
      inside: px(0, "A plane this near is inside the guard, and none of its shots glance off"),
    },
    update(self, world, { endurance, inside }) {
      const rate = self.maxHp / ticks(endurance);
      const up = !isUp || isUp(self, world);
      defences.set(self, { guardGap: up ? inside : 0 });
      self.guard =
        up && distance(self, world.player) >= inside
          ? Math.min((self.guard ?? 0) + rate, SAVED_TICKS * rate)
          : null;
    },
    exit(self) {
      self.guard = null;
      defences.set(self, { guardGap: 0 });
    },
  });
  // A pack can make one only if it is always up.
  return isUp ? make(values) : madeBy(guard, make(values));
}

/** The part of a shot's damage that gets past an enemy's guard, which that part uses up. */
export function pastGuard(enemy: Enemy, amount: number): number {
  if (enemy.guard === null) return amount;
  const admitted = Math.min(amount, enemy.guard);
  enemy.guard -= admitted;
  return admitted;
}
