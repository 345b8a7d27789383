/** Notes why an enemy that has a gun is not firing it. */
import { bodyOf, type Enemy, type GameEvent, kindIn, perTick, type World } from "../sim/internal.ts";
import { ceasefireOn, type LabelledNode } from "../sim/tooling.ts";
import type { Track } from "./flight.ts";

const isGun = ({ name, parameters }: LabelledNode): boolean => "meanDelay" in parameters || name === "summon";

const isFiring = (event: GameEvent): boolean =>
  event.type === "volley" ||
  event.type === "beamWarning" ||
  (event.type === "tell" && event.tell === "summon");

/** A state with a gun of its own, which has so far been free to fire and has not. */
interface Wait {
  state: string;
  from: number;
}

/** Gives a function to call for each enemy after every tick. */
export function watchGuns(world: World): (track: Track, enemy: Enemy) => void {
  const waits = new Map<number, Wait>();

  return (track, enemy) => {
    const { id, state, stateAge } = enemy;
    const now = perTick(world.tick);
    const { habits, states } = bodyOf(kindIn(world, enemy.kind), enemy).mind;
    const hasOwnGun = states[state]?.does.some(isGun);
    const wait = waits.get(id);
    if (wait && wait.state !== state) {
      const because = `it left "${wait.state}" before its gun's delay was over`;
      track.heldFire.push({ from: wait.from, until: now, because });
      waits.delete(id);
    }
    if (hasOwnGun && stateAge <= 1) waits.set(id, { state, from: now });

    const because = (hasOwnGun || habits.some(isGun)) && ceasefireOn(enemy, world);
    const hasFired = world.events.some((event) => "id" in event && event.id === id && isFiring(event));
    if (because || hasFired) waits.delete(id);
    if (!because) return;
    const last = track.heldFire.at(-1);
    if (last?.because === because && last.until === perTick(world.tick - 1)) last.until = now;
    else track.heldFire.push({ from: now, until: now, because });
  };
}
