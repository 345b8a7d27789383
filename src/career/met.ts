/** What the save notes as met, so that Practice and the field guide give nothing away. */
import { type Attack, BUILT_IN, combinationsOf, isHeldBack, kindIn, type World } from "../sim/internal.ts";

export const attackId = (boss: string, { name }: Attack): string => `${boss}.${name}`;
export const upgradeId = (name: string): string => `upgrade ${name}`;
export const combinationId = (name: string): string => `combination ${name}`;

/** The upgrades that a run has taken, and the combinations that they make. */
export const foundIn = ({ player: { upgrades } }: World): string[] => [
  ...upgrades.map(upgradeId),
  ...combinationsOf(upgrades).map(combinationId),
];

/** The game's own kinds that arrived in the last tick, and the held-back attacks that began. Bred kinds are too many to note. */
export const metIn = (world: World): string[] =>
  world.events.flatMap((event) => {
    if (event.type === "spawn") return BUILT_IN.kinds.has(event.kind) ? event.kind : [];
    if (event.type !== "attack") return [];
    const attack = kindIn(world, event.kind).attacks[event.phase - 1];
    return attack && isHeldBack(attack) ? attackId(event.kind, attack) : [];
  });
