/** What the save notes as met, so that Practice and the field guide give nothing away. */
import { type Attack, isHeldBack, kindIn, type World } from "../sim/internal.ts";

export const attackId = (boss: string, { name }: Attack): string => `${boss}.${name}`;

/** The kinds that arrived in the last tick, and the held-back attacks that began. */
export const metIn = (world: World): string[] =>
  world.events.flatMap((event) => {
    if (event.type === "spawn") return event.kind;
    if (event.type !== "attack") return [];
    const attack = kindIn(world, event.kind).attacks[event.phase - 1];
    return attack && isHeldBack(attack) ? attackId(event.kind, attack) : [];
  });
