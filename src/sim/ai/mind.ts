/** A mind is a state machine's description, shared by all enemies of a kind. state-machine.ts runs it. */
import * as v from "valibot";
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
import type { Enemy, Slot, Tell } from "../world.ts";
import {
  type Behaviour,
  type Condition,
  type DebugInfo,
  isBehaviour,
  isCondition,
  type MindNode,
} from "./behaviour.ts";
import { resolveParameter } from "./parameter.ts";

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
export type LabelledNode<U extends MindNode = MindNode> = U & { label: string };

export interface BuiltState extends Pick<State, "tell" | "engaged"> {
  does: LabelledNode<Behaviour>[];
  exits: (LabelledNode<Condition> & { to: string })[];
}

export interface Mind {
  habits: LabelledNode<Behaviour>[];
  states: Record<string, BuiltState>;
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

export const BlueprintSchema = fields({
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

export function buildMind({ habits = [], states }: StateMachineDefinition): Mind {
  const built = Object.entries(states).map(([name, { does = [], exits = [], ...shown }]) => {
    const stray = exits.find(({ to }) => !Object.hasOwn(states, to));
    if (stray) throw new Error(`State "${name}" leads to "${stray.to}", which is not a state`);
    const ways = exits.map(({ when, to }) => ({ ...when, to }));
    return [name, { ...shown, does: labelled(name, does), exits: labelled(name, ways) }] as const;
  });
  return { habits: labelled("always", habits), states: Object.fromEntries(built) };
}

function labelled<U extends MindNode>(scope: string, nodes: U[]): LabelledNode<U>[] {
  return nodes.map((node, index) => {
    const twins = nodes.slice(0, index).filter(({ name }) => name === node.name).length;
    return { ...node, label: `${scope}.${node.name}${twins ? twins + 1 : ""}` };
  });
}

export const behavioursOf = ({ habits, states }: Mind): LabelledNode<Behaviour>[] => [
  ...habits,
  ...Object.values(states).flatMap(({ does }) => does),
];

export const nodesOf = ({ habits, states }: Mind): LabelledNode[] => [
  ...habits,
  ...Object.values(states).flatMap(({ does, exits }) => [...does, ...exits]),
];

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
  const tuned = Object.keys(tune).length > 0;
  for (const [name, parameter] of Object.entries(node.parameters)) {
    const key = tuned ? namesFor(node, name).find((each) => each in tune) : undefined;
    params[name] = resolveParameter(
      parameter,
      (key ? tune[key] : node.values[name]) ?? parameter.value,
      skill,
    );
  }
  return params;
}

export const stateOf = (mind: Mind, self: Enemy): BuiltState => mind.states[self.state] as BuiltState;

export const isActive = ({ phases }: MindNode, self: Enemy): boolean =>
  !phases || phases.includes(self.phase);

/** What each of an enemy's running behaviours is planning. */
export function inspect(mind: Mind, self: Enemy): DebugInfo[] {
  const slots = [...self.actions, ...self.habits];
  return [...stateOf(mind, self).does, ...mind.habits].flatMap((node, index) => {
    const { params, memory } = slots[index] as Slot;
    return node.inspect && isActive(node, self) ? [node.inspect(self, params, memory)] : [];
  });
}
