/** The shape of a pack. What its names refer to is checked as it is built. */
import * as v from "valibot";
import type { MindNode } from "../ai/behaviour.ts";
import type { LabelledNode } from "../ai/mind.ts";
import { allNodesOf } from "../ai/tunables.ts";
import { BUILT_IN, builtInKind } from "../built-in.ts";
import { AttackSchema } from "../enemies/boss.ts";
import { KindSchema } from "../enemies/kind.ts";
import { HEIGHT, WIDTH } from "../field.ts";
import { TELLS } from "../names.ts";
import { PatternSchema } from "../patterns/schema.ts";
import { StageSchema } from "../stage.ts";
import {
  BOOLEAN,
  expecting,
  fields,
  isObject,
  keyLike,
  listUpTo,
  numberFrom,
  oneOf,
  type Rule,
  recordOf,
  scaled,
  TEXT,
  textOf,
  wholeFrom,
} from "../validation.ts";
import { MAX_NAME_LENGTH } from "../waves/schema.ts";
import { NODE_TYPES, type NodeType } from "./node-types.ts";
import { PACK_LIMITS, PACK_VERSION, type Pack } from "./pack.ts";

export const NAME = keyLike(
  /^[A-Za-z][\w-]{0,23}$/,
  "a name of up to 24 letters, digits and hyphens that starts with a letter",
);

const TITLE = textOf(1, PACK_LIMITS.title);
const SENTENCE = textOf(0, PACK_LIMITS.sentence);

/** An object whose keys are names. */
function named(fewest: number, most: number, items: string, each: v.GenericSchema): v.GenericSchema {
  const expected = `${fewest} to ${most} ${items} by name`;
  return expecting(expected, (message) =>
    v.pipe(recordOf(expected, each, NAME), v.minEntries(fewest, message), v.maxEntries(most, message)),
  );
}

const choice = (options: NodeType["options"][string]): Rule<unknown> =>
  typeof options[0] === "boolean" ? BOOLEAN : oneOf(options as string[]);

/** Where a node stands: in a list of behaviours, as a state's exit, or in a tree, which takes either type. */
export type Position = "behaviour" | "exit" | "child";

const fits = ({ type }: MindNode, position: Position): boolean =>
  position === "child" || (type === "condition") === (position === "exit");

/** The fields of one node: its parameters, these others and, for an exit, where it leads. */
const nodeFields = ({ parameters }: MindNode, position: Position, others: v.ObjectEntries): v.GenericSchema =>
  fields({
    ...others,
    ...((position === "exit" ? { to: NAME } : {}) as v.ObjectEntries),
    ...Object.fromEntries(
      Object.entries(parameters).map(([name, { min, max, about, unit }]) => [
        name,
        v.pipe(v.optional(scaled(numberFrom(min, max))), v.description(`${about} (${unit})`)),
      ]),
    ),
  });

function childrenSchema([fewest, most]: readonly [number, number]): v.GenericSchema {
  const list = listUpTo(most, most === 1 ? "child" : "children", ChildSchema, fewest);
  return fewest === 0 ? v.optional(list) : list;
}

export const nodeTypeSchema = (
  { use, sample, options, needs, children }: NodeType,
  position: Position,
): v.GenericSchema =>
  nodeFields(sample, position, {
    use: oneOf([use]),
    ...(needs && { [needs]: NAME }),
    ...Object.fromEntries(Object.entries(options).map(([name, each]) => [name, v.optional(choice(each))])),
    ...(children && { children: childrenSchema(children) }),
  });

export const nodeTypesFor = (position: Position): NodeType[] =>
  [...NODE_TYPES.values()].filter(({ sample }) => fits(sample, position));

export const GAME_KIND = oneOf([...BUILT_IN.kinds.keys()]);

/** What a pack may borrow from one of the game's kinds. A tree is not among it, as a pack can write its own. */
const partsOf = (from: string): LabelledNode[] =>
  allNodesOf(builtInKind(from)).filter(({ children }) => !children);

export const borrowedNode = (from: string, label: unknown): LabelledNode | undefined =>
  partsOf(from).find((node) => node.label === label);

/** Chooses by `use` and `from`, so that a fault is reported against the right node type. */
function nodeSchema(position: Position, expected: string): v.GenericSchema {
  const only = (entries: v.ObjectEntries): v.GenericSchema =>
    v.looseObject(entries, ({ path }) => (path ? "this field is required" : `expected ${expected}`));
  /** A pack has thousands of nodes of a few types, and the lab checks it at each edit. */
  const schemas = new Map<object, v.GenericSchema>();
  function kept(key: object, make: () => v.GenericSchema): v.GenericSchema {
    if (!schemas.has(key)) schemas.set(key, make());
    return schemas.get(key) as v.GenericSchema;
  }

  return v.lazy((node) => {
    const { use, from } = isObject(node) ? node : { use: undefined, from: undefined };
    if (from === undefined) {
      const type = NODE_TYPES.get(use as string);
      if (type && fits(type.sample, position)) return kept(type, () => nodeTypeSchema(type, position));
      return only({ use: oneOf(nodeTypesFor(position).map((each) => each.use)) });
    }
    if (!v.is(GAME_KIND, from)) return only({ from: GAME_KIND });
    const offered = partsOf(from).filter((each) => fits(each, position));
    const part = offered.find(({ label }) => label === use);
    if (part) return kept(part, () => nodeFields(part, position, { use: TEXT, from: TEXT }));
    return only({ use: oneOf(offered.map(({ label }) => label)) });
  });
}

export const BehaviourSchema = nodeSchema(
  "behaviour",
  'a behaviour like { use: "moves.tracker", speed: 80 }',
);
export const ExitSchema = nodeSchema(
  "exit",
  'a condition like { use: "when.after", seconds: 2, to: "dive" }',
);
export const ChildSchema = nodeSchema(
  "child",
  'a behaviour, a condition or a tree, like { use: "moves.flee" }',
);
export const PatternOrTextSchema = v.lazy((input) => (typeof input === "string" ? TEXT : PatternSchema));

const behaviours = v.optional(listUpTo(PACK_LIMITS.nodes, "behaviours", BehaviourSchema));

const MindSchema = fields({
  habits: behaviours,
  states: named(
    1,
    PACK_LIMITS.states,
    "states",
    fields({
      does: behaviours,
      exits: v.optional(listUpTo(PACK_LIMITS.nodes, "exits", ExitSchema)),
      tell: v.optional(oneOf(TELLS)),
      engaged: v.optional(BOOLEAN),
    }),
  ),
});

const mounts = v.optional(
  listUpTo(
    PACK_LIMITS.mounts,
    "mounts",
    fields({ kind: NAME, x: numberFrom(-WIDTH, WIDTH), y: numberFrom(-HEIGHT, HEIGHT) }),
  ),
);

const PackAttackSchema = fields({
  ...AttackSchema.entries,
  title: TITLE,
  does: behaviours,
  mind: v.optional(MindSchema),
  size: v.optional(KindSchema.entries.size),
  mounts,
});

const EnemySchema = fields({
  ...KindSchema.entries,
  name: NAME,
  title: v.optional(TITLE),
  thinks: v.optional(SENTENCE),
  beat: v.optional(SENTENCE),
  look: v.nullish(fields({ ...KindSchema.entries.look.wrapped.entries, sprite: v.optional(GAME_KIND) })),
  mounts,
  mind: v.optional(MindSchema),
  attacks: v.optional(listUpTo(PACK_LIMITS.attacks, "attacks", PackAttackSchema, 1)),
  habits: behaviours,
});

const { landscape, untilClear, music, power } = StageSchema.entries;

const PackStageSchema = fields({
  title: TITLE,
  briefing: v.optional(SENTENCE),
  landscape,
  untilClear,
  music,
  power,
  boss: NAME,
  waves: listUpTo(PACK_LIMITS.waves, "names of waves", TEXT),
});

const WAVE_NAME = textOf(1, MAX_NAME_LENGTH);

const RelativeSchema = fields({
  wave: WAVE_NAME,
  round: wholeFrom(1, 9999),
  parents: listUpTo(2, "names of waves", WAVE_NAME),
});

/** A wave is checked once the pack's enemies are known. */
export const UncheckedWave = v.unknown();

const VERSION = expecting(`${PACK_VERSION}`, (message) => v.literal(PACK_VERSION, message));

export const PackSchema = fields({
  version: v.optional(VERSION),
  $schema: v.optional(TEXT),
  name: textOf(1, MAX_NAME_LENGTH),
  threat: v.optional(numberFrom(0, 1)),
  patterns: v.optional(named(0, PACK_LIMITS.patterns, "patterns", PatternOrTextSchema)),
  enemies: v.optional(listUpTo(PACK_LIMITS.enemies, "enemies", EnemySchema)),
  waves: v.optional(listUpTo(PACK_LIMITS.waves, "waves", UncheckedWave)),
  stages: v.optional(listUpTo(PACK_LIMITS.stages, "stages", PackStageSchema)),
  family: v.optional(listUpTo(PACK_LIMITS.waves, "relatives", RelativeSchema)),
}) as v.GenericSchema<unknown, Pack>;
