/**
 * Changes to a behaviour tree. Each gives a new tree that a pack accepts, or nothing if it cannot be made there.
 * A composite holds a list, and a decorator a fixed number, so a node moves together with the decorators round it.
 */
import { NODE_TYPES, type NodeType, type PackNode } from "../../sim/tooling.ts";
import { type Path, valueAt, withValue } from "./pack-edits.ts";

/** The index of each child on the way down from the root. */
export type Address = number[];

/** A tree, and one node in it. An edit gives the place where its node has ended up. */
export interface Cursor {
  tree: PackNode;
  at: Address;
}

export const nodeTypeOf = ({ use, from }: PackNode): NodeType | undefined =>
  from ? undefined : NODE_TYPES.get(use);

export const isComposite = (type?: NodeType): boolean =>
  !!type?.children && type.children[1] > type.children[0];
export const isDecorator = (type?: NodeType): boolean => !!type?.children && type.children[0] > 0;

export const pathTo = (at: Address): Path => at.flatMap((index) => ["children", index]);
export const nodeAt = ({ tree, at }: Cursor): PackNode | undefined => valueAt(tree, pathTo(at));

const typeAt = (tree: PackNode, at: Address): NodeType | undefined =>
  nodeTypeOf(nodeAt({ tree, at }) as PackNode);
const childrenAt = (tree: PackNode, at: Address): PackNode[] => nodeAt({ tree, at })?.children ?? [];

/** The same place or, if Undo has taken that away, the nearest above it. */
export const settled = ({ tree, at }: Cursor): Cursor =>
  nodeAt({ tree, at }) ? { tree, at } : settled({ tree, at: at.slice(0, -1) });

/** A place in a composite's list of children. */
interface Seat {
  list: Address;
  index: number;
}

/** Where a node, with its decorators, is in the nearest composite above it. */
function seatOf(tree: PackNode, at: Address): Seat | undefined {
  const depth = at.findLastIndex((_, length) => isComposite(typeAt(tree, at.slice(0, length))));
  return depth < 0 ? undefined : { list: at.slice(0, depth), index: at[depth] as number };
}

/** The composite that is at an address, or under the decorators there. */
function compositeIn(tree: PackNode, at: Address): Address | undefined {
  const node = nodeAt({ tree, at });
  if (!node) return undefined;
  if (isDecorator(nodeTypeOf(node))) return compositeIn(tree, [...at, childrenAt(tree, at).length - 1]);
  return isComposite(nodeTypeOf(node)) ? at : undefined;
}

function inserted(tree: PackNode, { list, index }: Seat, node: PackNode): Cursor | undefined {
  const children = childrenAt(tree, list);
  if (children.length === typeAt(tree, list)?.children?.[1]) return undefined;
  const path = [...pathTo(list), "children"];
  return { tree: withValue(tree, path, children.toSpliced(index, 0, node)), at: [...list, index] };
}

/** At the end of a composite, or else after the node. */
export function withNode({ tree, at }: Cursor, node: PackNode): Cursor | undefined {
  if (isComposite(typeAt(tree, at)))
    return inserted(tree, { list: at, index: childrenAt(tree, at).length }, node);
  const seat = seatOf(tree, at);
  return seat && inserted(tree, { ...seat, index: seat.index + 1 }, node);
}

/** Puts the node last among the children of `wrapper`. */
export function wrapped(cursor: Cursor, wrapper: PackNode): Cursor {
  const children = [...(wrapper.children ?? []), nodeAt(cursor)];
  return { tree: withValue(cursor.tree, pathTo(cursor.at), { ...wrapper, children }), at: cursor.at };
}

/** A decorator, or a composite with one child, leaves what it held. Anything else takes its decorators with it. */
export function withoutNode({ tree, at }: Cursor): Cursor | undefined {
  const children = childrenAt(tree, at);
  const [heir] = isDecorator(typeAt(tree, at)) || children.length === 1 ? children.slice(-1) : [];
  if (heir && at.length > 0) return { tree: withValue(tree, pathTo(at), heir), at };
  // The root stays a tree, since a state's list takes no bare condition.
  if (heir && nodeTypeOf(heir)?.children) return { tree: heir, at };
  const above = at.slice(0, -1);
  const isTest =
    at.length > 0 && isDecorator(typeAt(tree, above)) && at.at(-1) !== childrenAt(tree, above).length - 1;
  if (isTest) return withoutNode({ tree, at: above });
  const seat = seatOf(tree, at);
  if (!seat) return undefined;
  const { list, index } = seat;
  return { tree: withValue(tree, pathTo([...list, index])), at: index > 0 ? [...list, index - 1] : list };
}

/** Takes a node and its decorators out of their list. `destination` is given the tree without them. */
function moved(
  { tree, at }: Cursor,
  destination: (rest: PackNode, from: Seat) => Seat | undefined,
): Cursor | undefined {
  const from = seatOf(tree, at);
  if (!from) return undefined;
  const whole = [...from.list, from.index];
  const rest = withValue(tree, pathTo(whole));
  const to = destination(rest, from);
  const result = to && inserted(rest, to, nodeAt({ tree, at: whole }) as PackNode);
  return result && { tree: result.tree, at: [...result.at, ...at.slice(whole.length)] };
}

export const movedUp = (cursor: Cursor): Cursor | undefined =>
  moved(cursor, (_, { list, index }) => (index > 0 ? { list, index: index - 1 } : undefined));

export const movedDown = (cursor: Cursor): Cursor | undefined =>
  moved(cursor, (rest, { list, index }) =>
    index < childrenAt(rest, list).length ? { list, index: index + 1 } : undefined,
  );

/** To the end of the composite just before it, or else to the start of the one just after. */
export const movedIn = (cursor: Cursor): Cursor | undefined =>
  moved(cursor, (rest, { list, index }) => {
    const before = compositeIn(rest, [...list, index - 1]);
    if (before) return { list: before, index: childrenAt(rest, before).length };
    const after = compositeIn(rest, [...list, index]);
    return after && { list: after, index: 0 };
  });

/** To just after the composite that it is in. */
export const movedOut = (cursor: Cursor): Cursor | undefined =>
  moved(cursor, (rest, { list }) => {
    const seat = seatOf(rest, list);
    return seat && { ...seat, index: seat.index + 1 };
  });
