/** A mind is a state machine's description, shared by all enemies of a kind. state-machine.ts runs it. */
import * as v from "valibot";
import type { Tell } from "../names.ts";
import {
  BOOLEAN,
  check,
  fields,
  isObject,
  listOf,
  numberFrom,
  type Rule,
  recordOf,
  rule,
  scaled,
  TEXT,
} from "../validation.ts";
import type { Enemy, Slot } from "../world.ts";
import { type Behaviour, type Condition, isBehaviour, isCondition, type MindNode } from "./behaviour.ts";
import { type Parameter, resolveParameter } from "./parameter.ts";

export interface State {
  /** Shown on entering. */
  tell?: Tell;
  /** It has found the player and is after it. A searchlight reddens to show this. */
  engaged?: boolean;
  /** Run in order every tick, so a later one can bend what an earlier one set. */
  does?: Behaviour[];
  /** The first whose condition holds is taken. */
  exits?: Exit[];
}

export interface Exit {
  when: Condition;
  to: string;
}

export interface StateMachineDefinition {
  /** Behaviours that last for life. They run after the state's. */
  habits?: Behaviour[];
  /** The first is where it starts. */
  states: Record<string, State>;
}

/** A node at its place in a mind. Its label, such as `chase.tracker`, prefixes its parameters' full names. */
export type LabelledNode<U extends MindNode = MindNode> = Placed & U;

interface Placed {
  label: string;
  children?: readonly LabelledNode[];
  /** It is a state's tree, whose named branches give the enemy's state their names. */
  namesState?: boolean;
}

/** A named part of a tree, which shows as a state does. */
export interface Branch extends Pick<State, "tell" | "engaged"> {
  name: string;
}

export const branchOf = ({ name, children, choices }: MindNode): Branch | undefined =>
  children && name === "branch" ? (choices as unknown as Branch) : undefined;

export interface BuiltState extends Pick<State, "tell" | "engaged"> {
  does: LabelledNode<Behaviour>[];
  exits: (LabelledNode<Condition> & { to: string })[];
}

export interface Mind {
  habits: LabelledNode<Behaviour>[];
  states: Record<string, BuiltState>;
  /** The state that each named branch is in. */
  branches: ReadonlyMap<string, string>;
}

/** Every mind has this state besides its own. The rules put an enemy in it when its stay is over. */
export const LEAVE = "leave";

const CONDITION = rule<Condition>("a condition like when.arrived()", isCondition);
export const BEHAVIOURS = listOf<Behaviour>("behaviours like moves.tracker()", isBehaviour);
const EXITS = listOf<Exit>(
  'exits like on(when.after({ seconds: 2 }), "attack")',
  (exit) => isObject(exit) && isCondition(exit.when),
);

const StateSchema = fields({
  does: v.optional(BEHAVIOURS),
  exits: v.optional(EXITS),
  tell: v.optional(TEXT as Rule<Tell>),
  engaged: v.optional(BOOLEAN),
});

export const StateMachineSchema = fields({
  states: v.pipe(
    rule<Record<string, State>>(
      `at least one state, and none called "${LEAVE}", which every enemy has already`,
      (states) => isObject(states) && Object.keys(states).length > 0 && !(LEAVE in states),
    ),
    recordOf("states by name", StateSchema),
  ),
  habits: v.optional(BEHAVIOURS),
});

/** A way out of a state: when the condition holds, the enemy moves to the state named `to`. */
export const on = (when: Condition, to: string): Exit => ({ when: check("on", CONDITION, when), to });

/** The fields that a node may have. One that is missing from here costs only speed. */
const BLANK_NODE = Object.fromEntries(
  `type name about parameters values label aliases phases needs program choices origin borrowed children namesState to
  enter update resume exit status inspect momentary brings bends heals holds chases roams`
    .split(/\s+/)
    .map((field) => [field, undefined]),
);

/** An engine reads nodes much faster when they all have the same fields, in the same order. */
const uniform = <U extends MindNode>(node: U): U => ({ ...BLANK_NODE, ...node });

export function buildMind({ habits = [], states }: StateMachineDefinition): Mind {
  const built = Object.entries(states).map(([name, { does = [], exits = [], tell, engaged }]) => {
    const stray = exits.find(({ to }) => !Object.hasOwn(states, to));
    if (stray) throw new Error(`State "${name}" leads to "${stray.to}", which is not a state`);
    const label = labeller(name);
    const ways = exits.map(({ when, to }) => label({ ...when, to }));
    const acts = does.map(label).map((node) => (node.children ? { ...node, namesState: true } : node));
    return [name, { tell, engaged, does: acts.map(uniform), exits: ways.map(uniform) }] as const;
  });
  const byName = Object.fromEntries(built);
  return {
    habits: habits.map(labeller("always")).map(uniform),
    states: byName,
    branches: branchesIn(byName),
  };
}

/**
 * Gives a function that labels the nodes of one state: `chase.tracker`, then `chase.tracker2` for a twin. A named
 * branch adds its name, as in `chase.close.tracker`, which `close.tracker` stands for too.
 */
function labeller(state: string): <U extends MindNode>(node: U) => LabelledNode<U> {
  const counts = new Map<string, number>();
  function label<U extends MindNode>(node: U, branch?: string): LabelledNode<U> {
    const name = branch ? `${branch}.${node.name}` : node.name;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const own = count > 1 ? `${name}${count}` : name;
    const inner = branchOf(node)?.name ?? branch;
    return {
      ...node,
      label: `${state}.${own}`,
      ...(branch && { aliases: [own, ...(node.aliases ?? [])] }),
      ...(node.children && { children: node.children.map((child) => label(child, inner)) }),
    } as LabelledNode<U>;
  }
  return (node) => label(node);
}

/** An enemy's `state` may be a branch's name, so that name must tell which state it is in. */
function branchesIn(states: Mind["states"]): Mind["branches"] {
  const homes = new Map<string, string>();
  for (const [state, { does }] of Object.entries(states)) {
    for (const { name } of does.flatMap(withDescendants).flatMap((node) => branchOf(node) ?? [])) {
      const home = Object.hasOwn(states, name) ? name : (homes.get(name) ?? state);
      if (home !== state)
        throw new Error(`State "${state}" has a branch "${name}", but state "${home}" uses that name`);
      homes.set(name, state);
    }
  }
  return homes;
}

/** A node and, if it is a tree, all that is in it. */
export const withDescendants = (node: LabelledNode): LabelledNode[] => [
  node,
  ...(node.children ?? []).flatMap(withDescendants),
];

export const nodesOf = ({ habits, states }: Mind): LabelledNode[] =>
  [...habits, ...Object.values(states).flatMap(({ does, exits }) => [...does, ...exits])].flatMap(
    withDescendants,
  );

export const behavioursOf = (mind: Mind): LabelledNode<Behaviour>[] =>
  nodesOf(mind).filter((node) => node.type === "behaviour");

/** Most parameters are left at their defaults. Building no schema for those shortens start-up. */
const UNSET = v.optional(v.never());

/** Refuses a value for a parameter that a node does not have, and one that is out of range. */
export function checkValues(kind: string, mind: Mind): void {
  for (const { label, parameters, values } of nodesOf(mind)) {
    const entries = Object.entries(parameters).map(([name, { min, max }]) => [
      name,
      values?.[name] !== undefined ? v.optional(scaled(numberFrom(min, max))) : UNSET,
    ]);
    check(`${kind}.${label}`, fields(Object.fromEntries(entries)), values);
  }
}

/** The names by which a wave can set one parameter, the most specific first. */
export const namesFor = (node: LabelledNode, parameter: string): string[] => [
  `${node.label}.${parameter}`,
  ...(node.aliases ?? []).map((alias) => `${alias}.${parameter}`),
  `${node.name}.${parameter}`,
  parameter,
];

/** A node's parameters for an enemy with this skill and tuning. */
export function paramsOf(node: LabelledNode, { skill, tune }: Pick<Enemy, "skill" | "tune">): Slot["params"] {
  const params: Slot["params"] = {};
  const { parameters, values } = node;
  const isTuned = Object.keys(tune).length > 0;
  for (const name in parameters) {
    const parameter = parameters[name] as Parameter;
    const key = isTuned && namesFor(node, name).find((each) => Object.hasOwn(tune, each));
    params[name] = resolveParameter(parameter, (key ? tune[key] : values[name]) ?? parameter.value, skill);
  }
  return params;
}

/** The state machine's state. It differs from `self.state` while a tree runs a named branch. */
export const stateNameOf = ({ branches }: Mind, { state }: Pick<Enemy, "state">): string =>
  branches.size === 0 ? state : (branches.get(state) ?? state);

export const stateOf = (mind: Mind, self: Enemy): BuiltState =>
  mind.states[stateNameOf(mind, self)] as BuiltState;

export const isActive = ({ phases }: MindNode, self: Enemy): boolean =>
  !phases || phases.includes(self.phase);
