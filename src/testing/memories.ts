import { bodyOf, kindIn, type World } from "../sim/internal.ts";
import { checkMemory, runningNodes, stateOf } from "../sim/tooling.ts";

const EVERY_TICKS = 15;

/** The rules check a memory as it is made. This catches what is put in it later. Call it after every tick. */
export function watchMemories(world: World): void {
  if (world.tick % EVERY_TICKS !== 1) return;
  for (const enemy of world.enemies) {
    const { mind } = bodyOf(kindIn(world, enemy.kind), enemy);
    for (const { node, slot } of runningNodes(mind, enemy)) checkMemory(enemy, node, slot.memory);
    // This leaves the conditions: the state's exits, and those in its trees.
    const { does, exits } = stateOf(mind, enemy);
    const slots = [...enemy.habits, ...enemy.actions, ...enemy.exits];
    for (const [index, node] of [...mind.habits, ...does, ...exits].entries())
      if (node.children || node.type === "condition") checkMemory(enemy, node, slots[index]?.memory ?? {});
  }
}
