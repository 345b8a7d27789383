import { bodyOf, kindIn, type World } from "../sim/internal.ts";
import { checkMemory } from "../sim/tooling.ts";

const EVERY_TICKS = 15;

/** The rules check a memory as it is made. This catches what is put in it later. Call it after every tick. */
export function watchMemories(world: World): void {
  if (world.tick % EVERY_TICKS !== 1) return;
  for (const enemy of world.enemies) {
    const { habits, states } = bodyOf(kindIn(world, enemy.kind), enemy).mind;
    const { does = [], exits = [] } = states[enemy.state] ?? {};
    const nodes = [...habits, ...does, ...exits];
    [...enemy.habits, ...enemy.actions, ...enemy.exits].forEach(({ memory }, index) => {
      checkMemory(enemy, nodes[index] ?? { label: enemy.state }, memory);
    });
  }
}
