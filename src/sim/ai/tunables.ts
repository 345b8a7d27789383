import { BUILT_IN } from "../built-in.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { bodiesOf } from "../enemies/roles.ts";
import { type Content, contentKind } from "../game-content.ts";
import { behavioursOf, type LabelledNode, namesFor, nodesOf } from "./mind.ts";
import type { Parameter, Scaled } from "./parameter.ts";

/** One of a kind's parameters, as a wave's `tune` or a slider can set it. */
export interface Tunable extends Parameter {
  /** Its full name first, such as `chase.tracker.speed`, then the shorter ones that also set it. */
  names: string[];
  /** What the kind sets it to. */
  setting: Scaled;
}

/** The nodes of a kind's mind, or of all its attacks. One that the attacks share is listed once. */
export function allNodesOf(kind: EnemyKind): LabelledNode[] {
  const nodes = bodiesOf(kind).flatMap(({ mind }) => nodesOf(mind));
  const labels = new Set<string>();
  return nodes.filter(({ label }) => !labels.has(label) && labels.add(label));
}

export const tunablesOf = (kind: EnemyKind): Tunable[] =>
  allNodesOf(kind).flatMap((node) =>
    Object.entries(node.parameters).map(([name, parameter]) => ({
      ...parameter,
      names: namesFor(node, name),
      setting: node.values[name] ?? parameter.value,
    })),
  );

/** The kinds that come with one: its parts, and whatever it launches. */
export function kindsBroughtBy(kind: EnemyKind): string[] {
  const kinds = bodiesOf(kind).flatMap(({ mind, mounts }) => [
    ...mounts.map((mount) => mount.kind),
    ...behavioursOf(mind).flatMap(({ brings }) => brings ?? []),
  ]);
  return [...new Set(kinds)];
}

/** These kinds and all that they bring, however indirectly, each once. */
export function withKindsBrought(names: string[], content: Content): EnemyKind[] {
  const found = new Set(names);
  // A loop over a set also visits what is added on the way.
  for (const name of found)
    for (const brought of kindsBroughtBy(contentKind(content, name))) found.add(brought);
  return [...found].map((name) => contentKind(content, name));
}

/** A kind's own tunables, then those of its parts and whatever it launches, under names such as `silo.missile.speed`. */
export const allTunablesOf = (
  kind: EnemyKind,
  content = BUILT_IN,
  ancestors: string[] = [kind.name],
): Tunable[] => [
  ...tunablesOf(kind),
  ...kindsBroughtBy(kind)
    .filter((child) => !ancestors.includes(child))
    .flatMap((child) =>
      allTunablesOf(contentKind(content, child), content, [...ancestors, child]).map((tunable) => ({
        ...tunable,
        names: tunable.names.map((name) => `${child}.${name}`),
      })),
    ),
];
