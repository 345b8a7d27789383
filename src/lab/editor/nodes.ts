/** What a pack's nodes are called, and what a new one starts as. */

import { t } from "../../i18n/index.ts";
import {
  borrowedNode,
  type LabelledNode,
  type MindNode,
  type NodeType,
  type Pack,
  type PackNode,
  paramsOf,
} from "../../sim/tooling.ts";
import { codeLabel } from "../format.ts";
import { numbered, type Path, valueAt } from "./pack-edits.ts";
import { nodeTypeOf } from "./tree-edits.ts";

/** A state or a branch is named by thumb, from these. */
const STATE_NAMES = "wait patrol chase attack dive dodge flee hide search rest rage circle".split(" ");

/** What a new node that brings enemies brings, until another is picked. */
const BROUGHT: Record<string, string> = {
  "moves.dropMines": "mine",
  "guns.escort": "wingmate",
  "guns.summon": "drone",
};

/** The behaviour or condition, before the pack's own settings. */
export const definitionOf = (node: PackNode): MindNode =>
  (node.from ? borrowedNode(node.from, node.use) : nodeTypeOf(node)?.sample) as MindNode;

export const titleOf = ({ name }: { name: string }): string => codeLabel(name);

/** Descriptions are also written into the docs, so they mark names as Markdown does. */
export const aboutOf = ({ about }: MindNode): string => t(about).replaceAll("`", "");

export const namesOf = (nodes: PackNode[] = []): string =>
  nodes.map((node) => titleOf(definitionOf(node))).join(", ");

/** Its parameters at a threat, with these settings. */
export const valuesOf = (definition: MindNode, settings: object, threat: number): Record<string, number> =>
  paramsOf({ ...definition, values: { ...definition.values, ...settings } } as LabelledNode, {
    skill: threat,
    tune: {},
  });

/** The names of all the states and branches anywhere in some part of a pack. */
function stateNamesIn(part: unknown): string[] {
  if (typeof part !== "object" || !part) return [];
  const { states = {}, use, name } = part as { states?: object; use?: string; name: string };
  return [
    ...Object.keys(states),
    ...(use === "tree.branch" ? [name] : []),
    ...Object.values(part).flatMap(stateNamesIn),
  ];
}

/** The names that a new state or branch can have, in the enemy that `path` leads into. There is always one. */
export function freeStateNames(pack: Pack, path: Path): string[] {
  const enemy = valueAt<{ attacks?: { name: string }[] }>(pack, path.slice(0, 2));
  const taken = [...stateNamesIn(enemy), ...(enemy?.attacks ?? []).map(({ name }) => name)];
  const free = STATE_NAMES.filter((name) => !taken.includes(name));
  const named = taken.map((name) => ({ name }));
  return free.length > 0 ? free : [numbered("part", named)];
}

/** A node for the enemy that `path` leads into, with all that its type needs but a child to decorate. */
export function newNode({ use, needs, children }: NodeType, pack: Pack, path: Path): PackNode {
  const given = {
    enemy: BROUGHT[use],
    pattern: Object.keys(pack.patterns ?? {})[0],
    name: freeStateNames(pack, path)[0],
  };
  return {
    use,
    ...(needs && { [needs]: given[needs] }),
    ...(children?.[0] === 2 && { children: [{ use: "when.after" }] }),
  };
}
