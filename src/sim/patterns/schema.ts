/** Checks a pattern that comes as JSON. `compile` then checks its formulas and references. */
import * as v from "valibot";
import {
  expecting,
  fields,
  isObject,
  listUpTo,
  mismatch,
  NUMBER,
  oneOf,
  recordOf,
  TEXT,
} from "../validation.ts";
import { DIRECTION_TYPES, type Pattern, PLAIN_SHAPES, SPEED_TYPES, type Step } from "./pattern.ts";

const LONGEST_LIST = 200;

const AMOUNT = expecting('a number, or a formula like "20 + $rank * 10"', (message) =>
  v.union([NUMBER, TEXT], message),
);

const direction = fields({ type: oneOf(DIRECTION_TYPES), amount: AMOUNT });
const speed = fields({ type: oneOf(SPEED_TYPES), amount: AMOUNT });
const course = { direction: v.optional(direction), speed: v.optional(speed) };
const reference = { label: TEXT, params: listUpTo(LONGEST_LIST, "parameters", AMOUNT) };

const AnyStep: v.GenericSchema = v.lazy(() => StepSchema);

const steps = listUpTo(LONGEST_LIST, "steps", AnyStep);
const scripts = listUpTo(LONGEST_LIST, "lists of steps", steps);
const definition = fields({ ...course, look: v.optional(oneOf(PLAIN_SHAPES)), actions: scripts });

export const BULLET_SCHEMAS = { named: fields(reference), defined: definition };
export const BulletSchema = v.lazy(
  (bullet) => BULLET_SCHEMAS[isObject(bullet) && "label" in bullet ? "named" : "defined"],
);

const step = <Entries extends v.ObjectEntries>(verb: Step["do"], entries: Entries) =>
  fields({ do: v.literal(verb), ...entries });

const STEPS = [
  step("fire", {
    ...course,
    figure: v.optional(
      fields({ type: oneOf(["ring", "fan", "row", "stack"]), count: AMOUNT, spacing: AMOUNT }),
    ),
    offset: v.optional(fields({ x: AMOUNT, y: AMOUNT })),
    bullet: BulletSchema,
  }),
  step("wait", { ticks: AMOUNT }),
  step("repeat", { times: AMOUNT, steps }),
  step("action", reference),
  step("set", { name: TEXT, amount: AMOUNT }),
  step("changeDirection", { direction, term: AMOUNT }),
  step("changeSpeed", { speed, term: AMOUNT }),
  step("accel", { horizontal: v.optional(speed), vertical: v.optional(speed), term: AMOUNT }),
  step("vanish", {}),
];

const VERB = oneOf(STEPS.map(({ entries }) => entries.do.literal));

export const StepSchema: v.GenericSchema = v.variant("do", STEPS, ({ input, path }) =>
  mismatch(path ? VERB.expected : 'a step like { do: "vanish" }', input),
);

export const PatternSchema = fields({
  top: scripts,
  actions: v.optional(recordOf("lists of steps by name", steps)),
  bullets: v.optional(recordOf("bullets by name", definition)),
}) as v.GenericSchema<unknown, Pattern>;
