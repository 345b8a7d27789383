/** Starts, runs and stops one behaviour or condition, for a state machine or a tree. A slot holds what it remembers. */
import type { Enemy, Slot, World } from "../world.ts";
import type { Behaviour } from "./behaviour.ts";
import { checkMemory } from "./memory.ts";
import { type LabelledNode, paramsOf } from "./mind.ts";
import { checkBullets, checkEnemy } from "./numbers.ts";

export function startNode(node: LabelledNode, self: Enemy, world: World): Slot {
  const params = paramsOf(node, self);
  const kept = self.suspended[node.label];
  const memory =
    (kept && node.resume ? node.resume(self, world, params, kept) : node.enter?.(self, world, params)) ?? {};
  checkEnemy(self, node);
  checkMemory(self, node, memory);
  return { params, memory };
}

export function runBehaviour(
  behaviour: LabelledNode<Behaviour>,
  { params, memory }: Slot,
  self: Enemy,
  world: World,
): void {
  const bulletsBefore = world.bullets.length;
  behaviour.update(self, world, params, memory);
  checkEnemy(self, behaviour);
  checkBullets(world.bullets, bulletsBefore, self, behaviour);
}

export function stopBehaviour(
  behaviour: LabelledNode<Behaviour>,
  { params, memory }: Slot,
  self: Enemy,
  world: World,
): void {
  behaviour.exit?.(self, world, params, memory);
  if (behaviour.resume) self.suspended[behaviour.label] = memory;
}

/** Forgets where the behaviours that have stopped were going, so that `arrived` does not speak of them. */
export function forgetGoal(self: Enemy): void {
  self.target = null;
}
