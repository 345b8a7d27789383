/** Measures the real delays between a gun's volleys. */

import { STILL } from "../../pilots/pilot.ts";
import {
  bodyOf,
  type Enemy,
  type EnemyKind,
  kindIn,
  perTick,
  type Slot,
  step,
  type World,
} from "../../sim/internal.ts";
import { allNodesOf, type LabelledNode, nodesOf, runningNodes } from "../../sim/tooling.ts";

export const gunsOf = (kind: EnemyKind): LabelledNode[] =>
  allNodesOf(kind).filter(({ parameters }) => "meanDelay" in parameters);

/** The gun to show for an enemy: the first of those in its present attack, for a boss. */
export function mainGunOf(enemy: Enemy, kind: EnemyKind): LabelledNode | undefined {
  const present = nodesOf(bodyOf(kind, enemy).mind);
  return gunsOf(kind).find((gun) => present.includes(gun));
}

/** Whether a gun fires only once its boss has been shot into a later phase. */
export const isOfLaterPhase = (gun: LabelledNode, kind: EnemyKind): boolean =>
  gun.phases?.includes(1) === false || !nodesOf(kind.mind).includes(gun);

/** A node's slot in an enemy, while it is running. */
const slotOf = (node: LabelledNode, enemy: Enemy, world: World): Slot | undefined =>
  runningNodes(bodyOf(kindIn(world, enemy.kind), enemy).mind, enemy).find((each) => each.node === node)?.slot;

/**
 * Returns a function to call after every tick. It gives the delays that ended in that tick, in seconds.
 * A delay lasts from the reset of the gun's countdown until it reaches zero. A change of state discards it.
 */
export function createDelayTimer(gun: LabelledNode): (world: World) => number[] {
  const countdowns = new WeakMap<Slot, { left: number; since?: number }>();
  return (world) =>
    world.enemies.flatMap((enemy) => {
      const { tick } = world;
      const slot = slotOf(gun, enemy, world);
      if (!slot) return [];
      const left = gun.inspect?.(enemy, slot.params, slot.memory).nextVolley ?? 0;
      const before = countdowns.get(slot) ?? { left };
      const wasReset = left > before.left;
      countdowns.set(slot, { left, since: wasReset ? tick : before.since });
      const fired = before.left > 0 && (wasReset || left === 0);
      return fired && before.since !== undefined ? perTick(tick - before.since) : [];
    });
}

const MAX_SAMPLES = 500;
const MAX_TICKS = 400_000;

/** Returns a function that simulates one tick with an idle player and adds to `delays`. It returns false when done. */
export function createDelaySampler(
  gun: LabelledNode,
  worldFor: (seed: number) => World,
  delays: number[],
  fire = false,
): () => boolean {
  const timer = createDelayTimer(gun);
  const input = { ...STILL, fire };
  let world = worldFor(0);
  let ticksRun = 0;
  return () => {
    if (world.status !== "playing") world = worldFor(world.seed + 1);
    step(world, input);
    delays.push(...timer(world));
    return delays.length < MAX_SAMPLES && ++ticksRun < MAX_TICKS;
  };
}
