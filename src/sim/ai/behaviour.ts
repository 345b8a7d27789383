/** The two things that a mind is made of: behaviours, which act, and conditions, which end a state. */
import * as v from "valibot";
import type { Program } from "../patterns/compile.ts";
import {
  BOOLEAN,
  check,
  FUNCTION,
  fields,
  isObject,
  listOf,
  numberFrom,
  recordOf,
  TEXT,
} from "../validation.ts";
import type { Enemy, Point, World } from "../world.ts";
import { PARAMETER, type Parameter, type Scaled } from "./parameter.ts";

/** What a behaviour is planning, for the lab's X-ray view. */
export interface DebugInfo {
  /** The id of the player's shot that it is dodging. */
  dodging?: number;
  stamina?: number;
  /** Seconds until its next volley. */
  nextVolley?: number;
  /** The points it patrols. */
  waypoints?: Point[];
  /** The circle it keeps to. */
  area?: Point & { radius: number };
  /** The score that each tactic got when it last chose. */
  tactics?: Record<string, number>;
  /** What it expects the player to do, and where. */
  predictions?: (Point & { label: string })[];
}

export const STATUSES = ["running", "success", "failure"] as const;
/** What a node of a tree reports. */
export type Status = (typeof STATUSES)[number];

type Params<Name extends string> = Record<Name, number>;

/** A definition is shared by every enemy that uses it, so it keeps nothing in variables of its own. */
interface Definition<Name extends string, Memory> {
  name: string;
  about?: string;
  parameters?: Record<Name, Parameter>;
  /** Runs when its state begins. It returns its memory, which lives in the world and must be plain data. */
  enter?(self: Enemy, world: World, params: Params<Name>): Memory;
}

export interface BehaviourDefinition<Name extends string, Memory> extends Definition<Name, Memory> {
  /** Runs every tick. To move, it sets `self.vx` and `self.vy`, in px a tick, which start every tick at 0. */
  update(self: Enemy, world: World, params: Params<Name>, memory: Memory): void;
  /** Runs in place of `enter` when its state begins again. It is given the memory that it had when the state ended. */
  resume?(self: Enemy, world: World, params: Params<Name>, memory: Memory): Memory;
  /** Runs when its state ends, or the enemy is shot down. */
  exit?(self: Enemy, world: World, params: Params<Name>, memory: Memory): void;
  /** Asked by a tree before each `update`, which runs only if the answer is `running`. With none, it never ends. */
  status?(self: Enemy, world: World, params: Params<Name>, memory: Memory): Status;
  inspect?(self: Enemy, params: Params<Name>, memory: Memory): DebugInfo;
  /** The kind of enemy that it spawns, which a game must then have. */
  brings?: string;
  /** It only adjusts a course that another has set, so as a habit it may go on doing that while its enemy leaves. */
  bends?: boolean;
  /** It repairs allies, so those that flee run to it. */
  heals?: boolean;
  /** It flies the `path` that its wave gives it, and keeps the slot of a `hold`. */
  holds?: boolean;
  /** It acts on the flag that a wave's `chasers` give it. */
  chases?: boolean;
  /** How far it takes a ground unit from where it was placed, in px. The landscape leaves that much room. */
  roams?: number;
}

export interface ConditionDefinition<Name extends string, Memory> extends Definition<Name, Memory> {
  /** Asked every tick. True takes the exit. */
  update(self: Enemy, world: World, params: Params<Name>, memory: Memory): boolean;
  /** It holds for a moment only, as a chance does, so a tree's sequence that has passed it does not ask again. */
  momentary?: boolean;
}

/** What a behaviour or a condition has besides its definition, once it has been given values. */
interface Configured {
  about: string;
  parameters: Record<string, Parameter>;
  values: Values<string>;
  /** The boss phases in which it runs, if not all of them. */
  phases?: readonly number[];
  /** Other prefixes under which a wave can set its parameters. */
  aliases?: readonly string[];
  /** The kinds of part that it depends on. */
  needs?: readonly string[];
  /** The pattern that it fires. */
  program?: Program;
  /** What it was made with besides numbers, such as a gun's aim, so that a pack can make the same. */
  choices?: Record<string, unknown>;
  /** The function that made it, and the node as it was then, before anything wrapped it. */
  origin?: { maker: unknown; node: MindNode };
  /** How a pack wrote it, if it is borrowed from one of the game's kinds. */
  borrowed?: { from: string; use: string };
  /** Only the composites and decorators of a tree have these. */
  children?: readonly MindNode[];
}

export type Behaviour = { type: "behaviour" } & Configured & BehaviourDefinition<string, object>;
export type Condition = { type: "condition"; inspect?: never; resume?: never } & Configured &
  ConditionDefinition<string, object>;
/** One piece of a mind. */
export type MindNode = Behaviour | Condition;
export type Values<Name extends string> = Partial<Record<Name, Scaled>>;

const SHARED_FIELDS = {
  name: TEXT,
  about: v.optional(TEXT, ""),
  parameters: v.optional(recordOf('parameters like { speed: pxPerSecond(60, "Speed") }', PARAMETER), {}),
  enter: v.optional(FUNCTION),
  update: FUNCTION,
};

const ConditionSchema = fields({ ...SHARED_FIELDS, momentary: v.optional(BOOLEAN) });

const BehaviourSchema = fields({
  ...SHARED_FIELDS,
  status: v.optional(FUNCTION),
  resume: v.optional(FUNCTION),
  exit: v.optional(FUNCTION),
  inspect: v.optional(FUNCTION),
  brings: v.optional(TEXT),
  bends: v.optional(BOOLEAN),
  heals: v.optional(BOOLEAN),
  holds: v.optional(BOOLEAN),
  chases: v.optional(BOOLEAN),
  roams: v.optional(numberFrom(0, 100)),
});

/** Notes which function made a node, so that a pack can name it. */
export const madeBy = <Node extends MindNode>(maker: unknown, node: Node): Node => ({
  ...node,
  origin: { maker, node },
});

/** Defines a behaviour. Call the result, with values for any of its parameters, to use it in a state. */
export function behaviour<Name extends string = never, Memory extends object = object>(
  definition: BehaviourDefinition<Name, Memory>,
): (values?: Values<Name>) => Behaviour {
  const checked = check("behaviour", BehaviourSchema, definition);
  const make = (values = {}): Behaviour =>
    madeBy(make, { type: "behaviour", ...checked, values } as Behaviour);
  return make;
}

/** Defines a condition. Call the result, with values for any of its parameters, to use it in `on`. */
export function condition<Name extends string = never, Memory extends object = object>(
  definition: ConditionDefinition<Name, Memory>,
): (values?: Values<Name>) => Condition {
  const checked = check("condition", ConditionSchema, definition);
  const make = (values = {}): Condition =>
    madeBy(make, { type: "condition", ...checked, values } as Condition);
  return make;
}

export const isBehaviour = (value: unknown): value is Behaviour =>
  isObject(value) && value.type === "behaviour";
export const isCondition = (value: unknown): value is Condition =>
  isObject(value) && value.type === "condition";

const PHASES = listOf("phases like [2, 3]", Number.isInteger);

/** The same behaviour or condition, running only in some of a boss's phases. */
export function inPhases<U extends MindNode>(phases: readonly number[], node: U): U {
  check("inPhases", PHASES, phases);
  return { ...node, phases };
}
