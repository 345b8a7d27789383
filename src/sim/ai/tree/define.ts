import { mismatch } from "../../validation.ts";
import { isBehaviour, isCondition, type MindNode, madeBy, type Values } from "../behaviour.ts";
import type { Parameter } from "../parameter.ts";
import { ROOT } from "./run.ts";
import type { Tree, TreeRule } from "./visit.ts";

export interface TreeDefinition<Name extends string> extends TreeRule<Name> {
  name: string;
  about: string;
  parameters?: Record<Name, Parameter>;
  /** How many children it takes, if that is fixed. */
  takes?: number;
}

function checkChildren({ name, takes }: TreeDefinition<string>, children: unknown[]): void {
  if (takes !== undefined && children.length !== takes) {
    const wanted = `${takes} ${takes === 1 ? "child" : "children"}`;
    throw new RangeError(`tree.${name}: ${mismatch(wanted, children.length)}`);
  }
  const stray = children.findIndex((child) => !isBehaviour(child) && !isCondition(child));
  if (stray < 0) return;
  const expected = "a behaviour like moves.flee(), a condition like when.arrived() or a tree";
  throw new RangeError(`tree.${name}: child ${stray + 1}: ${mismatch(expected, children[stray])}`);
}

/** Makes one composite or decorator. `maker` is the public function that asks for it. */
export function treeNode<Name extends string>(
  maker: unknown,
  definition: TreeDefinition<Name>,
  children: MindNode[],
  values: Values<Name> = {},
): Tree {
  checkChildren(definition, children);
  const { name, about, parameters = {} } = definition;
  return madeBy(maker, {
    type: "behaviour",
    name,
    about,
    parameters,
    values,
    children,
    rule: definition,
    ...ROOT,
  } as Tree);
}
