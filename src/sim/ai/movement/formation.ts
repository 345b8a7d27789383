/** A squadron that its wave tells to `hold`: it assembles in its slots, waits, and dives in turns. */
import { blackboard } from "../../blackboards/blackboard.ts";
import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { best } from "../../math/lists.ts";
import { DOWN, radians, sin, turnTowards } from "../../math/trig.ts";
import type { Enemy, Hold, World } from "../../world.ts";
import { flyTo } from "../steering.ts";
import { slowDown } from "./inertia.ts";

/** All slots sway together: this many px each way, and a radian in this many ticks. */
const SWAY = { reach: 10, ticks: 40 };
/** A plane slows over this many px before its slot. */
const SLOWING = 36;
/** Within this many px of its slot, it has taken its place. */
const SEATED = 3;
const NOSE_STEP = radians(24);

export const isSeated = ({ route }: Enemy): boolean => typeof route.hold?.seatedAt === "number";

/** Flies to its slot, slowing as it arrives, and stays there with its nose down. */
export function keepSlot(self: Enemy, world: World, hold: Hold, speed: number): void {
  const slot = { x: hold.x + SWAY.reach * sin(world.tick / SWAY.ticks), y: hold.y };
  flyTo(self, slot, speed);
  if (hold.seatedAt === null) slowDown(self, SLOWING);
  if (distance(self, slot) < SEATED) hold.seatedAt ??= world.tick;
  if (hold.seatedAt !== null) self.heading = turnTowards(self.heading, DOWN, NOSE_STEP);
}

/** The one of its squadron that dives next: whichever has waited longest. */
export const nextToDive = ({ squad }: Enemy, { enemies }: World): Enemy | undefined =>
  best(enemies, (other) => {
    const seatedAt = other.squad === squad && other.hp > 0 ? other.route.hold?.seatedAt : null;
    return -(seatedAt ?? Number.POSITIVE_INFINITY);
  });

const isAssembled = ({ squad }: Enemy, { enemies, progress }: World): boolean =>
  progress.arrivals.every((arrival) => arrival.squad !== squad) &&
  enemies.every((other) => other.squad !== squad || other.hp <= 0 || isSeated(other));

/** The tick of a squadron's next dive, once it has assembled. */
const dives = blackboard({ name: "dives", scope: "squad", initial: { nextAt: null as number | null } });

function isDiveDue(self: Enemy, world: World, { seconds }: Hold): boolean {
  if (dives.get(self, world).nextAt === null && isAssembled(self, world)) {
    dives.set(self, world, { nextAt: world.tick + ticks(seconds) });
  }
  return world.tick >= (dives.get(self, world).nextAt ?? Number.POSITIVE_INFINITY);
}

/** Gives up its slot if its turn has come, and tells whether it has. The turn of one shot down passes on. */
export function takeTurn(self: Enemy, world: World, hold: Hold): boolean {
  if (hold.seatedAt === null) return false;
  // One that no wave brought has no squadron to keep time with.
  const isDue =
    self.squad === 0 ? world.tick >= hold.seatedAt + ticks(hold.seconds) : isDiveDue(self, world, hold);
  if (!isDue) return false;
  if (hold.dives > 0 && nextToDive(self, world) !== self) return false;
  if (self.squad !== 0) dives.set(self, world, { nextAt: world.tick + ticks(hold.dives) });
  hold.seatedAt = null;
  return true;
}
