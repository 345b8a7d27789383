/** Describes a boss as a list of attacks. fight.ts moves it from one to the next. */
import * as v from "valibot";
import type { Behaviour } from "../ai/behaviour.ts";
import {
  BEHAVIOURS,
  type LabelledNode,
  LEAVE,
  type Mind,
  nodesOf,
  type StateMachineDefinition,
  StateMachineSchema,
} from "../ai/mind.ts";
import { LEVELS, type Level } from "../names.ts";
import {
  BOOLEAN,
  check,
  expecting,
  fields,
  isObject,
  keyLike,
  numberFrom,
  oneOf,
  rule,
  TEXT,
  wholeFrom,
} from "../validation.ts";
import { type Attack, type EnemyKind, enemy, type KindDescription, type Mount } from "./kind.ts";
import { isHeldBack } from "./plan.ts";

export interface AttackDescription {
  /** Names its state, and starts the full names of its parameters. */
  name: string;
  /** Announced as it begins. */
  title: string;
  /** What the boss does throughout it. */
  does?: Behaviour[];
  /** A state machine of its own, which runs besides `does`. */
  mind?: StateMachineDefinition;
  /** Its part of the boss's health, against the other attacks' shares. 1 by default. */
  share?: number;
  /** Holds it back from the levels below this one. Its share comes on top of the boss's `hp`. */
  minLevel?: Level;
  /** Holds it back for a campaign in which no continue has been taken. Its share comes on top too. */
  noContinues?: boolean;
  /** Beating it within this many seconds pays a bonus. 15 by default. */
  par?: number;
  /** The kinds of part that leave off what they would do by themselves. */
  idleParts?: string[];
  /** These three carry on from the attack before. A new form takes a transformation. */
  form?: number;
  size?: KindDescription["size"];
  mounts?: Mount[];
}

export type BossDescription = Omit<KindDescription, "mind" | "role"> & {
  role?: "boss" | "midboss";
  /** Behaviours that last through all its attacks. */
  habits?: Behaviour[];
  attacks: AttackDescription[];
};

export const AttackSchema = fields({
  name: keyLike(new RegExp(`^(?!${LEAVE}$)\\w+$`), `a word other than "${LEAVE}"`),
  title: TEXT,
  does: v.optional(BEHAVIOURS),
  mind: v.optional(StateMachineSchema),
  share: v.optional(numberFrom(0.1, 100)),
  minLevel: v.optional(oneOf(LEVELS)),
  noContinues: v.optional(BOOLEAN),
  par: v.optional(numberFrom(1, 600)),
  idleParts: v.optional(expecting("a list of kinds of part", (message) => v.array(TEXT, message))),
  form: v.optional(wholeFrom(1, 9)),
  // `enemy` checks these.
  size: v.optional(v.unknown()),
  mounts: v.optional(v.unknown()),
});

const ATTACKS = rule(
  "a list of one or more results of attack(), each with a name of its own",
  (list) =>
    Array.isArray(list) &&
    list.length > 0 &&
    list.every(isObject) &&
    new Set(list.map(({ name }) => name)).size === list.length,
);

/** Describes one phase of a boss. */
export function attack(description: AttackDescription): AttackDescription {
  check(`attack ${check("attack.name", TEXT, description?.name)}`, AttackSchema, description);
  return description;
}

/** Two attacks may have states of one name, so each attack's own labels start with its name. */
function prefixed(mind: Mind, name: string, sharedHabits: number): Mind {
  const own = <Node extends LabelledNode>(node: Node): Node => ({
    ...node,
    label: `${name}.${node.label}`,
    aliases: [node.label, ...(node.aliases ?? [])],
    ...(node.children && { children: node.children.map(own) }),
  });
  const isShared = (node: LabelledNode, index: number): boolean =>
    index < sharedHabits || node.name === "repel";
  const states = Object.entries(mind.states).map(([key, state]) => [
    key,
    key === LEAVE ? state : { ...state, does: state.does.map(own), exits: state.exits.map(own) },
  ]);
  return {
    ...mind,
    habits: mind.habits.map((node, index) => (isShared(node, index) ? node : own(node))),
    states: Object.fromEntries(states),
  };
}

/** Describes a boss or a mid-boss, with one attack for each phase. */
export function boss(description: BossDescription): EnemyKind {
  const name = check("boss.name", TEXT, description?.name);
  const { attacks: list, habits = [], role = "boss", ...rest } = description;
  if ("mind" in rest)
    throw new RangeError(`${name}.mind: a boss has attacks instead; give one of them the mind`);
  check(`${name}.attacks`, ATTACKS, list);
  check(`${name}.habits`, BEHAVIOURS, habits);
  check(`${name}.role`, oneOf(["boss", "midboss"]), role);
  let { size, mounts } = rest;
  let form = 1;

  const built = list.map((each): [EnemyKind, Attack] => {
    const { does = [], mind: own, par = 15, idleParts = [] } = attack(each);
    const { share = 1, minLevel = "easy", noContinues = false } = each;
    ({ form = form, size = size, mounts = mounts } = each);
    const definition = own
      ? { habits: [...habits, ...(own.habits ?? []), ...does], states: own.states }
      : { habits, states: { [each.name]: { does } } };
    const kind = enemy({ stay: role === "boss" ? 120 : 36, ...rest, role, size, mounts, mind: definition });
    const { halfWidth, halfHeight } = kind;
    const mind = own ? prefixed(kind.mind, each.name, habits.length) : kind.mind;
    const terms = { share, minLevel, noContinues, par };
    const body = { mind, halfWidth, halfHeight, mounts: kind.mounts };
    return [kind, { name: each.name, title: each.title, form, idleParts, ...terms, ...body }];
  });

  const attacks = built.map(([, each]) => each);
  const fitted = oneOf([...new Set(attacks.flatMap((each) => each.mounts.map(({ kind }) => kind)))]);
  for (const each of attacks) {
    const named = [...each.idleParts, ...nodesOf(each.mind).flatMap(({ needs = [] }) => needs)];
    for (const part of named) check(`${name}.${each.name}: a part that it names`, fitted, part);
  }
  const [kind, first] = built[0] as [EnemyKind, Attack];
  if (isHeldBack(first))
    throw new RangeError(`${name}.${first.name}: a boss's first attack cannot be held back`);
  return Object.assign(kind, { mind: first.mind, attacks });
}
