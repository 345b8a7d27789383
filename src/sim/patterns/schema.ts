/** Checks a pattern that comes as JSON. `compile` then checks its formulas and references. */
import * as v from "valibot";
import { fields, isObject, listUpTo, oneOf, recordOf, rule, TEXT } from "../validation.ts";
import { type Pattern, PLAIN_SHAPES, type Step } from "./pattern.ts";

const LONGEST_LIST = 200;

const AMOUNT = rule(
  'a number, or a formula like "20 + $rank * 10"',
  (input) => Number.isFinite(input) || TEXT.check(input),
  { type: ["number", "string"] },
);

const direction = fields({ type: oneOf(["aim", "absolute", "relative", "sequence"]), amount: AMOUNT });
const speed = fields({ type: oneOf(["absolute", "relative", "sequence"]), amount: AMOUNT });
const course = { direction: v.optional(direction), speed: v.optional(speed) };
const reference = { label: TEXT, params: listUpTo(LONGEST_LIST, "parameters", AMOUNT) };

/** Chooses by `do`, so that a fault is reported against the right kind of step. */
export const StepSchema: v.GenericSchema = v.lazy((step) => {
  const verb = isObject(step) && VERB.check(step.do) && (step.do as Step["do"]);
  return verb ? STEP_SCHEMAS[verb] : v.looseObject({ do: VERB }, 'expected a step like { do: "vanish" }');
});

const steps = listUpTo(LONGEST_LIST, "steps", StepSchema);
const scripts = listUpTo(LONGEST_LIST, "lists of steps", steps);
const definition = fields({ ...course, look: v.optional(oneOf(PLAIN_SHAPES)), actions: scripts });

export const BULLET_SCHEMAS = { named: fields(reference), defined: definition };
export const BulletSchema = v.lazy(
  (bullet) => BULLET_SCHEMAS[isObject(bullet) && "label" in bullet ? "named" : "defined"],
);

const step = (verb: Step["do"], entries: v.ObjectEntries): v.GenericSchema =>
  fields({ do: oneOf([verb]), ...entries });

export const STEP_SCHEMAS: Record<Step["do"], v.GenericSchema> = {
  fire: step("fire", {
    ...course,
    figure: v.optional(
      fields({ type: oneOf(["ring", "fan", "row", "stack"]), count: AMOUNT, spacing: AMOUNT }),
    ),
    offset: v.optional(fields({ x: AMOUNT, y: AMOUNT })),
    bullet: BulletSchema,
  }),
  wait: step("wait", { ticks: AMOUNT }),
  repeat: step("repeat", { times: AMOUNT, steps }),
  action: step("action", reference),
  set: step("set", { name: TEXT, amount: AMOUNT }),
  changeDirection: step("changeDirection", { direction, term: AMOUNT }),
  changeSpeed: step("changeSpeed", { speed, term: AMOUNT }),
  accel: step("accel", { horizontal: v.optional(speed), vertical: v.optional(speed), term: AMOUNT }),
  vanish: step("vanish", {}),
};

const VERB = oneOf(Object.keys(STEP_SCHEMAS));

export const PatternSchema = fields({
  top: scripts,
  actions: v.optional(recordOf("lists of steps by name", steps)),
  bullets: v.optional(recordOf("bullets by name", definition)),
}) as v.GenericSchema<unknown, Pattern>;
