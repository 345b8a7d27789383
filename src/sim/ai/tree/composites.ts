/** The three nodes that have any number of children. All are reactive: they ask their conditions on every tick. */
import type { MindNode, Status } from "../behaviour.ts";
import { isActive } from "../mind.ts";
import { type TreeDefinition, treeNode } from "./define.ts";
import type { Tree } from "./visit.ts";

const SELECTOR: TreeDefinition<never> = {
  name: "selector",
  about: "Runs the first child that does not fail. An earlier child interrupts a later one.",
  keepsAsking: true,
  canSucceed: (children) => children.includes(true),
  decide({ children, tick }) {
    for (const index of children.keys()) {
      const status = tick(index);
      if (status !== "failure") return status;
    }
    return "failure";
  },
};

const SEQUENCE: TreeDefinition<never> = {
  name: "sequence",
  about:
    "Runs its children in turn, and fails when one does. The conditions that it has passed must go on holding.",
  canSucceed: (children) => !children.includes(false),
  decide({ children, carryOn }) {
    for (const index of children.keys()) {
      const status = carryOn(index);
      if (status !== "success") return status;
    }
    return "success";
  },
};

const PARALLEL: TreeDefinition<never> = {
  name: "parallel",
  about: "Runs all its children together. It fails when one does, and succeeds when all have.",
  canSucceed: (children) => !children.includes(false),
  decide({ self, children, carryOn }) {
    let whole: Status = "success";
    for (const [index, child] of children.entries()) {
      // As in a state, a behaviour that is kept for other phases is passed over.
      if (child.type === "behaviour" && !isActive(child, self)) continue;
      const status = carryOn(index);
      if (status === "failure") return status;
      if (status === "running") whole = status;
    }
    return whole;
  },
};

export const selector = (...children: MindNode[]): Tree => treeNode(selector, SELECTOR, children);
export const sequence = (...children: MindNode[]): Tree => treeNode(sequence, SEQUENCE, children);
export const parallel = (...children: MindNode[]): Tree => treeNode(parallel, PARALLEL, children);
