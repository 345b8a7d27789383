/** What a tree is made of, and the plain data that it keeps in the world. */
import type { Enemy, Slot } from "../../world.ts";
import type { Behaviour, MindNode, Status } from "../behaviour.ts";
import type { LabelledNode } from "../mind.ts";

/** One node's state. It lasts while the node is reached on every tick, and until it has run and ended. */
export interface Visit {
  status: Status;
  /** The tree's clock when it began. */
  since: number;
  /** Null for a behaviour that has not been entered, or has been exited. */
  slot: Slot | null;
  /** It has been running, so once it ends it begins afresh. */
  ran: boolean;
  /** Its success came of doing something, or of a moment's luck, so a sequence does not ask it again. */
  latched: boolean;
  /** Null for each child that was not reached in this tick. */
  children: (Visit | null)[];
}

/** What a composite or a decorator is given, to decide its status in one tick. */
export interface Turn<Name extends string = string> {
  self: Enemy;
  label: string;
  params: Record<Name, number>;
  memory: { rounds?: number };
  children: readonly MindNode[];
  /** Ticks since it began. */
  age: number;
  /** Whether it was running in the tick before. */
  wasRunning: boolean;
  /** Gives a child its turn. */
  tick(child: number): Status;
  /** The same, unless the child has a latched success in this run, which then stands. */
  carryOn(child: number): Status;
  /** Gives a child its turn. If that ends a run, and `goesOn` agrees, the next begins at once, so no tick is lost. */
  repeat(child: number, goesOn: (ended: Status) => boolean): Status;
}

export interface TreeRule<Name extends string = string> {
  decide(turn: Turn<Name>): Status;
  /** As for a condition. */
  momentary?: boolean;
  /** When it begins again, the children that it has only been asking keep their clocks and memories. */
  keepsAsking?: boolean;
  /** Whether it can ever succeed, given which of its children can. */
  canSucceed(children: boolean[]): boolean;
}

/** A composite or a decorator, with its children. */
export type Tree = Behaviour & { children: readonly MindNode[]; rule: TreeRule };

export const isTree = <Node extends MindNode>(node: Node): node is Node & Tree => node.children !== undefined;

/** The memory of a tree's root. */
export interface TreeMemory {
  /** The ticks for which it has run. */
  clock: number;
  /** The world's tick when it last decided what runs. */
  decidedAt: number | null;
  root: Visit | null;
  /** The named branch that is running, if any, and what the enemy showed before there was one. */
  branch: string | null;
  home: Pick<Enemy, "state" | "engaged">;
}

/** A node, at work for one enemy. */
export interface Visited {
  node: LabelledNode;
  visit: Visit;
}

/** The nodes that are running, each before its children. */
export function runningIn(
  node: LabelledNode,
  visit: Visit | null | undefined,
  found: Visited[] = [],
): Visited[] {
  if (visit?.status !== "running") return found;
  found.push({ node, visit });
  node.children?.forEach((child, index) => {
    runningIn(child, visit.children[index], found);
  });
  return found;
}
