import * as v from "valibot";
import { familyKnobsOf } from "../ai/knobs.ts";
import "../content/kinds.ts";
import { kindNames, kindOf } from "../enemies/registry.ts";
import { LANES } from "../field.ts";
import { sum } from "../math/lists.ts";
import { CARGOES, FORMATIONS, PATHS, type Squadron, type Wave } from "./wave.ts";

const MAX_SPAWNS = 2000;
export const MAX_WAVE_SECONDS = 300;
export const MAX_NAME_LENGTH = 40;
const MAX_COUNT = 50;
const MAX_VIA = 20;

const QUOTE_LENGTH = 40;

/** What the user wrote, cut short and on one line. */
function quote(input: unknown): string {
  // Each value takes a character at least. Stopping there keeps deep nesting from overflowing the stack.
  let values = 0;
  const json = JSON.stringify(input, (_, value) => (values++ > QUOTE_LENGTH ? null : value));
  const text = typeof input === "number" ? String(input) : (json ?? "nothing");
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

const mismatch = (expected: string, input: unknown): string =>
  `expected ${expected}, but got ${quote(input)}`;

const rule = <T>(expected: string | (() => string), holds: (input: unknown) => boolean): v.GenericSchema<T> =>
  v.custom<T>(holds, ({ input }) => mismatch(typeof expected === "string" ? expected : expected(), input));

const isWithin = (input: unknown, low: number, high: number): boolean =>
  typeof input === "number" && input >= low && input <= high;

const isPairWithin = (input: unknown, low: number, high: number): boolean =>
  Array.isArray(input) && input.length === 2 && input.every((each) => isWithin(each, low, high));

const number = (low: number, high: number): v.GenericSchema<number> =>
  rule(`a number from ${low} to ${high}`, (input) => isWithin(input, low, high));

const scaled = (high: number): v.GenericSchema<number | readonly [number, number]> =>
  rule(
    `a number from 0 to ${high}, or a pair of them`,
    (input) => isWithin(input, 0, high) || isPairWithin(input, 0, high),
  );

const oneOf = <T extends string>(options: () => readonly T[]): v.GenericSchema<T> =>
  rule(
    () => `one of ${options().join(", ")}`,
    (input) => options().includes(input as T),
  );

function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const names = Object.keys(entries).join(", ");
  return v.strictObject(entries, ({ expected, input, path }) => {
    if (expected === "never") return `unknown field; expected one of ${names}`;
    return path ? "this field is required" : mismatch(`an object with the fields ${names}`, input);
  });
}

/** The first thing wrong between a squadron's fields, as the field at fault and the reason. */
function conflictIn(squadron: Squadron): [field: string, message: string] | undefined {
  const { enemy, path, via, minThreat = 0, maxThreat = 1, tune = {} } = squadron;
  if (minThreat > maxThreat) return ["minThreat", mismatch(`at most maxThreat, ${maxThreat}`, minThreat)];
  if (path === "spline" && !via) return ["via", 'this field is required when path is "spline"'];
  const knobs = familyKnobsOf(kindOf(enemy));
  for (const [name, value] of Object.entries(tune)) {
    const named = knobs.filter(({ names }) => names.includes(name));
    const valid = [...new Set(knobs.map(({ names }) => names.at(-1)))].join(", ");
    if (named.length === 0)
      return [`tune.${name}`, `${enemy} has no such parameter; expected one of ${valid}`];
    const broken = named.find(({ min, max }) => !isWithin(value, min, max));
    if (broken) return [`tune.${name}`, mismatch(`a number from ${broken.min} to ${broken.max}`, value)];
  }
  return undefined;
}

const SquadronSchema = v.pipe(
  fields({
    at: number(0, MAX_WAVE_SECONDS),
    enemy: oneOf(() => kindNames().filter((name) => kindOf(name).role !== "part")),
    count: v.optional(
      rule<number>(
        `a whole number from 1 to ${MAX_COUNT}`,
        (input) => Number.isInteger(input) && isWithin(input, 1, MAX_COUNT),
      ),
    ),
    formation: v.optional(oneOf(() => FORMATIONS)),
    lane: v.optional(number(1, LANES)),
    spacing: v.optional(number(0, 208)),
    interval: v.optional(number(0, 10)),
    path: v.optional(oneOf(() => PATHS)),
    via: v.optional(
      rule<[number, number][]>(
        `1 to ${MAX_VIA} points like [40, 200], with numbers from -600 to 600`,
        (input) =>
          Array.isArray(input) &&
          isWithin(input.length, 1, MAX_VIA) &&
          input.every((point) => isPairWithin(point, -600, 600)),
      ),
    ),
    behind: v.optional(rule<boolean>("true or false", (input) => typeof input === "boolean")),
    chasers: v.optional(scaled(MAX_COUNT)),
    chaserShare: v.optional(scaled(1)),
    cargo: v.optional(oneOf(() => CARGOES)),
    minThreat: v.optional(number(0, 1)),
    maxThreat: v.optional(number(0, 1)),
    tune: v.optional(
      v.record(
        v.string(),
        rule<number>("a number", (input) => typeof input === "number"),
        ({ input }) => mismatch("parameters like { speed: 90 }", input),
      ),
    ),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    const conflict = dataset.typed && !dataset.issues && conflictIn(dataset.value);
    if (!conflict) return;
    const [key, message] = conflict;
    addIssue({
      message,
      path: [{ type: "unknown", origin: "value", input: dataset.value, key, value: null }],
    });
  }),
);

const tooMany = (spawns: number): string => `${spawns} spawns are more than the limit of ${MAX_SPAWNS}`;
const spawnsIn = (squadrons: Squadron[]): number => sum(squadrons.map(({ count = 1 }) => count));

const WaveSchema: v.GenericSchema<unknown, Wave> = fields({
  name: rule<string>(
    `text of 1 to ${MAX_NAME_LENGTH} characters`,
    (input) => typeof input === "string" && isWithin(input.length, 1, MAX_NAME_LENGTH),
  ),
  squadrons: v.pipe(
    v.array(SquadronSchema, ({ input }) => mismatch("a list of squadrons", input)),
    v.check(
      (squadrons) => spawnsIn(squadrons) <= MAX_SPAWNS,
      ({ input }) => tooMany(spawnsIn(input)),
    ),
  ),
});

/** A wave that cannot be used. The message is one line, and names the field and what it may hold. */
export class WaveError extends Error {
  override name = "WaveError";
}

export function checkWave(data: unknown): Wave {
  const { success, output, issues } = v.safeParse(WaveSchema, data, { abortEarly: true });
  if (success) return output;
  const [{ path = [], message }] = issues;
  const steps = path.map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${quote(key).replaceAll('"', "")}`,
  );
  throw new WaveError(`${steps.join("").slice(1) || "wave"}: ${message}`);
}
