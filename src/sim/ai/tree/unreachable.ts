/** Finds the commonest slip in a tree: a step that comes after a behaviour which never ends. */
import type { MindNode } from "../behaviour.ts";
import type { LabelledNode } from "../mind.ts";
import { isTree } from "./visit.ts";

function canSucceed(node: MindNode): boolean {
  if (node.type === "condition") return true;
  return isTree(node) ? node.rule.canSucceed(node.children.map(canSucceed)) : node.status !== undefined;
}

/** A line for each sequence among these nodes that cannot reach its last step. */
export const unreachableIn = (nodes: LabelledNode[]): string[] =>
  nodes.flatMap(({ name, children = [] }) => {
    const endless = name === "sequence" ? children.findIndex((child) => !canSucceed(child)) : -1;
    const [stuck, next] = [children[endless], children[endless + 1]];
    return stuck && next
      ? `${next.label} never runs, since ${stuck.label} never succeeds: end it with tree.during or tree.until, or run both with tree.parallel`
      : [];
  });
