/** Finds the commonest slip in a tree: a step that comes after a behaviour which never ends. */
import { msg, type Phrase } from "../../message.ts";
import type { MindNode } from "../behaviour.ts";
import type { LabelledNode } from "../mind.ts";
import { isTree } from "./visit.ts";

function canSucceed(node: MindNode): boolean {
  if (node.type === "condition") return true;
  return isTree(node) ? node.rule.canSucceed(node.children.map(canSucceed)) : node.status !== undefined;
}

/** A warning for each sequence among a kind's nodes that cannot reach its last step. */
export const unreachableIn = (kind: string, nodes: LabelledNode[]): Phrase[] =>
  nodes.flatMap(({ name, children = [] }) => {
    const endless = name === "sequence" ? children.findIndex((child) => !canSucceed(child)) : -1;
    const [stuck, next] = [children[endless], children[endless + 1]];
    return stuck && next
      ? // Translators: tree.during, tree.until and tree.parallel are code.
        msg(
          "{next} never runs, since {stuck} never succeeds: end it with tree.during or tree.until, or run both with tree.parallel.",
          { next: `${kind}.${next.label}`, stuck: stuck.label },
        )
      : [];
  });
