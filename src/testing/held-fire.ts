/** Notes why an enemy that has a gun is not firing it. */
import {
  bodyOf,
  type Enemy,
  type GameEvent,
  kindIn,
  perTick,
  type Slot,
  type World,
} from "../sim/internal.ts";
import { ceasefireOn, type LabelledNode, runningNodes } from "../sim/tooling.ts";
import type { Track } from "./flight.ts";

const isGun = ({ name, parameters }: LabelledNode): boolean => "meanDelay" in parameters || name === "summon";

const isFiring = (event: GameEvent): boolean =>
  event.type === "volley" ||
  event.type === "beamWarning" ||
  (event.type === "tell" && event.tell === "summon");

/** The gun of a state or of a tree's branch, which has so far been free to fire and has not. */
interface Wait {
  gun: Slot;
  state: string;
  from: number;
}

/** Gives a function to call for each enemy after every tick. */
export function watchGuns(world: World): (track: Track, enemy: Enemy) => void {
  const waits = new Map<number, Wait>();
  const seen = new WeakSet<Slot>();

  return (track, enemy) => {
    const { id, state } = enemy;
    const now = perTick(world.tick);
    const { mind } = bodyOf(kindIn(world, enemy.kind), enemy);
    const guns: Slot[] = [];
    for (const { node, slot } of runningNodes(mind, enemy)) if (isGun(node)) guns.push(slot);
    const wait = waits.get(id);
    if (wait && !guns.includes(wait.gun)) {
      const what = wait.state === state ? "it turned to something else" : `it left "${wait.state}"`;
      track.heldFire.push({
        from: wait.from,
        until: now,
        because: `${what} before its gun's delay was over`,
      });
      waits.delete(id);
    }
    if (guns.length === 0) return;
    const gun = guns.find((each) => !seen.has(each) && !enemy.habits.includes(each));
    if (gun) waits.set(id, { gun, state, from: now });
    for (const each of guns) seen.add(each);

    const because = ceasefireOn(enemy, world);
    const hasFired = world.events.some((event) => "id" in event && event.id === id && isFiring(event));
    if (because || hasFired) waits.delete(id);
    if (!because) return;
    const last = track.heldFire.at(-1);
    if (last?.because === because && last.until === perTick(world.tick - 1)) last.until = now;
    else track.heldFire.push({ from: now, until: now, because });
  };
}
