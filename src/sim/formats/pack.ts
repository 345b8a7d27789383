/** A pack is content as plain data, so it can travel in a file or a link. It has the shape of `enemy` and `stage`. */
import type { State, StateMachineDefinition } from "../ai/mind.ts";
import type { AttackDescription } from "../enemies/boss.ts";
import type { KindDescription } from "../enemies/kind.ts";
import type { Pattern } from "../patterns/pattern.ts";
import type { Stage } from "../stage.ts";
import type { Wave } from "../waves/wave.ts";

/** A behaviour or a condition, with its parameters and choices by name. */
export interface PackNode {
  /** A node type, such as `guns.fan`, or with `from` a label in that kind's mind. */
  use: string;
  /** One of the game's own kinds, to borrow what there is no node type for. */
  from?: string;
  /** In a tree: behaviours, conditions and trees. */
  children?: PackNode[];
  [setting: string]: unknown;
}

export interface PackExit extends PackNode {
  to: string;
}

export interface PackState extends Omit<State, "does" | "exits"> {
  does?: PackNode[];
  exits?: PackExit[];
}

export interface PackMind extends Omit<StateMachineDefinition, "habits" | "states"> {
  habits?: PackNode[];
  states: Record<string, PackState>;
}

export interface PackAttack extends Omit<AttackDescription, "does" | "mind"> {
  does?: PackNode[];
  mind?: PackMind;
}

/** It has either a `mind` or, as a boss, `attacks` and the `habits` that last through them. */
export interface PackEnemy extends Omit<KindDescription, "mind"> {
  mind?: PackMind;
  attacks?: PackAttack[];
  habits?: PackNode[];
}

/** Its waves are names, of the pack's waves or the game's own. */
export interface PackStage
  extends Pick<Stage, "title" | "landscape" | "boss" | "untilClear" | "music" | "power"> {
  briefing?: string;
  waves: string[];
}

/** One of a family tree of bred squadrons. */
export interface Relative {
  /** The pack's wave in which it flies. */
  wave: string;
  /** The round of the Arms Race that it first flew in. */
  round: number;
  /** The waves of those that it was bred from. */
  parents: string[];
}

/** Raised when a name or a field that packs use changes. One with no `version` is of version 1. */
export const PACK_VERSION = 2;

export interface Pack {
  version?: typeof PACK_VERSION;
  name: string;
  /** The threat that it is meant to be flown at. */
  threat?: number;
  /** By name, for `guns.pattern`. Text is BulletML. */
  patterns?: Record<string, Pattern | string>;
  enemies?: PackEnemy[];
  waves?: Wave[];
  stages?: PackStage[];
  /** How its waves were bred, if it is a nemesis. The nemesis comes first. */
  family?: Relative[];
}

/** A pack may come from anyone, so it is kept small. */
export const PACK_LIMITS = {
  patterns: 12,
  enemies: 16,
  waves: 24,
  stages: 5,
  attacks: 12,
  states: 32,
  /** In one list of behaviours, exits or children. */
  nodes: 12,
  /** The levels of a tree, and the nodes in all the trees of one mind or attack. */
  treeDepth: 10,
  treeNodes: 64,
  /** In all its enemies, with those of the kinds that each brings. */
  allNodes: 4000,
  mounts: 12,
  /** The kinds that one enemy brings, and that those bring, counted each time that they appear. */
  brought: 16,
  /** The characters in a title, and in a briefing or a line of the field guide. */
  title: 24,
  sentence: 160,
} as const;
