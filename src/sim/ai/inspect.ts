/** Looks inside an enemy's mind as it runs, and changes nothing. */
import type { Enemy, Slot } from "../world.ts";
import type { Behaviour, DebugInfo, Status } from "./behaviour.ts";
import { isActive, type LabelledNode, type Mind, stateOf } from "./mind.ts";
import { isTree, runningIn, type TreeMemory, type Visit } from "./tree/visit.ts";

export interface RunningNode {
  node: LabelledNode<Behaviour>;
  slot: Slot;
}

/** One node of a tree, as the last tick left it. One that was not reached is `idle`. */
export interface TreeView {
  node: LabelledNode;
  status: Status | "idle";
  children: TreeView[];
}

/** The behaviours of its state and then its habits. A tree counts as one. */
function outermost(mind: Mind, self: Enemy): RunningNode[] {
  const running: RunningNode[] = [];
  function add(nodes: LabelledNode<Behaviour>[], slots: Slot[]): void {
    slots.forEach((slot, index) => {
      const node = nodes[index] as LabelledNode<Behaviour>;
      if (isActive(node, self)) running.push({ node, slot });
    });
  }
  add(stateOf(mind, self).does, self.actions);
  add(mind.habits, self.habits);
  return running;
}

/** The running leaves of a tree, or else the behaviour itself. */
export function leavesOf({ node, slot }: RunningNode): RunningNode[] {
  if (!isTree(node)) return [{ node, slot }];
  return runningIn(node, (slot.memory as TreeMemory).root).flatMap((each) =>
    each.visit.slot && !isTree(each.node)
      ? { node: each.node as LabelledNode<Behaviour>, slot: each.visit.slot }
      : [],
  );
}

/** Every behaviour that an enemy is running, whether in its state, its habits or their trees. */
export function runningNodes(mind: Mind, self: Enemy): RunningNode[] {
  const running = outermost(mind, self);
  // The kit asks for every enemy on every tick, and `flatMap` is slow.
  return running.some(({ node }) => isTree(node)) ? running.flatMap(leavesOf) : running;
}

/** What each of an enemy's running behaviours is planning. */
export const inspect = (mind: Mind, self: Enemy): DebugInfo[] =>
  runningNodes(mind, self).flatMap(({ node, slot }) => node.inspect?.(self, slot.params, slot.memory) ?? []);

function viewOf(node: LabelledNode, visit: Visit | null | undefined, mayRun: boolean): TreeView {
  // A child that was ready to run does not, if its parent failed for another reason.
  const status = !visit || (visit.status === "running" && !mayRun) ? "idle" : visit.status;
  const children = (node.children ?? []).map((child, index) =>
    viewOf(child, visit?.children[index], status === "running"),
  );
  return { node, status, children };
}

/** Each tree in an enemy's state and habits. */
export const inspectTrees = (mind: Mind, self: Enemy): TreeView[] =>
  outermost(mind, self)
    .filter(({ node }) => isTree(node))
    .map(({ node, slot }) => viewOf(node, (slot.memory as TreeMemory).root, true));
