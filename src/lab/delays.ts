/** Times the gaps between a gun's volleys, as enemies really fire them. */
import { type Placed, unitsOf } from "../sim/ai/mind.ts";
import { kindOf } from "../sim/content/kinds.ts";
import { perTick } from "../sim/field.ts";
import { step } from "../sim/step.ts";
import type { Enemy, Slot, World } from "../sim/world.ts";
import { HOLD } from "./hold.ts";

export const gunsOf = (kind: string): Placed[] =>
  unitsOf(kindOf(kind).mind).filter(({ parameters }) => "meanDelay" in parameters);

/** A unit's slot in an enemy, while it is running. */
function slotOf(unit: Placed, enemy: Enemy): Slot | undefined {
  const { habits, states } = kindOf(enemy.kind).mind;
  const indexIn = (units: Placed[] = []): number => units.indexOf(unit);
  return enemy.habits[indexIn(habits)] ?? enemy.actions[indexIn(states[enemy.state]?.does)];
}

/**
 * Call the result after every tick, for the delays that ended in it, in seconds.
 * A delay runs from when the gun's countdown is wound up to when it runs out. A new state starts a new count.
 */
export function createStopwatch(gun: Placed): (world: World) => number[] {
  const clocks = new WeakMap<Slot, { left: number; since?: number }>();
  return ({ enemies, tick }) =>
    enemies.flatMap((enemy) => {
      const slot = slotOf(gun, enemy);
      if (!slot) return [];
      const left = gun.inspect?.(enemy, slot.params, slot.memory).nextVolley ?? 0;
      const before = clocks.get(slot) ?? { left };
      const wound = left > before.left;
      clocks.set(slot, { left, since: wound ? tick : before.since });
      const fired = before.left > 0 && (wound || left === 0);
      return fired && before.since !== undefined ? perTick(tick - before.since) : [];
    });
}

const ENOUGH = 500;
const MOST_TICKS = 400_000;

/** Flies one world after another round a player who keeps still, adding to `delays`. Each call is one tick. */
export function createSurvey(
  gun: Placed,
  worldFor: (seed: number) => World,
  delays: number[],
): () => boolean {
  const stopwatch = createStopwatch(gun);
  // A boss has to be shot into its later phases.
  const input = { ...HOLD, fire: gun.phases?.includes(1) === false };
  let world = worldFor(0);
  let flown = 0;
  return () => {
    if (world.status !== "playing") world = worldFor(world.seed + 1);
    step(world, input);
    delays.push(...stopwatch(world));
    return delays.length < ENOUGH && ++flown < MOST_TICKS;
  };
}
