/**
 * The valibot schemas that every check is built from. A failed check throws one line that names the field, what
 * it may hold and what it was given.
 */
import * as v from "valibot";
import { charactersOf } from "./characters.ts";

const QUOTE_LENGTH = 40;

/** What the user wrote, cut short and on one line. */
function quote(input: unknown): string {
  // Each value takes a character at least. Stopping there keeps deep nesting from overflowing the stack.
  let values = 0;
  const json = JSON.stringify(input, (_, value) => {
    if (values++ > QUOTE_LENGTH) return null;
    if (typeof value === "bigint") return `${value}n`;
    return typeof value === "function" ? "a function" : value;
  });
  const text = typeof input === "number" || json === undefined ? String(input) : json;
  return text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text;
}

export const mismatch = (expected: string, input: unknown): string =>
  `expected ${expected}, but got ${quote(input)}`;

/** A schema that can say what it accepts, in words and as JSON Schema, so that larger ones can be made from it. */
export type Rule<T> = v.GenericSchema<T> & {
  expected: string;
  json: object;
  check(input: unknown): boolean;
};

export const rule = <T>(expected: string, holds: (input: unknown) => boolean, json = {}): Rule<T> =>
  Object.assign(
    v.custom<T>(holds, ({ input }) => mismatch(expected, input)),
    { expected, json },
  );

export const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === "object" && input !== null;

export const isWithin = (input: unknown, low: number, high: number): boolean =>
  typeof input === "number" && input >= low && input <= high;

export const TEXT = rule<string>("text", (input) => typeof input === "string", { type: "string" });
export const BOOLEAN = rule<boolean>("true or false", (input) => typeof input === "boolean", {
  type: "boolean",
});
export const NUMBER = rule<number>("a number", Number.isFinite, { type: "number" });
export const FUNCTION = rule<unknown>("a function", (input) => typeof input === "function");

/** A name that becomes a key of plain objects, so it is none that every object has, such as `constructor`. */
export const KEY = rule<string>(
  "a name of letters, digits and hyphens, and not one that JavaScript reserves, such as constructor",
  (input) => typeof input === "string" && /^[\w-]+$/.test(input) && !(input in {}) && input !== "prototype",
);

export const numberFrom = (minimum: number, maximum: number): Rule<number> =>
  rule(`a number from ${minimum} to ${maximum}`, (input) => isWithin(input, minimum, maximum), {
    type: "number",
    minimum,
    maximum,
  });

export const wholeFrom = (minimum: number, maximum: number): Rule<number> =>
  rule(
    `a whole number from ${minimum} to ${maximum}`,
    (input) => Number.isInteger(input) && isWithin(input, minimum, maximum),
    { type: "integer", minimum, maximum },
  );

export const oneOf = <T extends string>(options: readonly T[]): Rule<T> =>
  rule(`one of ${options.join(", ")}`, (input) => options.includes(input as T), { enum: options });

/** An emoji, or a letter with its accents, is one character, but may take up to this many code units. */
const LONGEST_CHARACTER = 16;

export const textOf = (shortest: number, longest: number): Rule<string> =>
  rule(
    `text of ${shortest} to ${longest} characters`,
    (input) =>
      typeof input === "string" &&
      isWithin(input.length, shortest, longest * LONGEST_CHARACTER) &&
      (input.length <= longest || charactersOf(input).length <= longest),
    { type: "string", minLength: shortest },
  );

export const listOf = <T>(items: string, holds: (item: unknown) => boolean): Rule<T[]> =>
  rule(`a list of ${items}`, (input) => Array.isArray(input) && input.every(holds));

export const isPairOf = (each: Rule<number>, input: unknown): boolean =>
  Array.isArray(input) && input.length === 2 && input.every((item) => each.check(item));

export const pairOf = (each: Rule<number>): Rule<[number, number]> =>
  rule(`a pair, each ${each.expected}`, (input) => isPairOf(each, input), {
    type: "array",
    items: each.json,
    minItems: 2,
    maxItems: 2,
  });

/** One value, or the values at no threat and at full threat. */
export const scaled = (each: Rule<number>): Rule<number | readonly [number, number]> =>
  rule(`${each.expected}, or a pair of them`, (input) => each.check(input) || isPairOf(each, input), {
    anyOf: [each.json, pairOf(each).json],
  });

/** A list whose length is checked before its items are, so that a huge one is refused quickly. */
export const listUpTo = <Schema extends v.GenericSchema>(
  most: number,
  items: string,
  each: Schema,
  fewest = 0,
): v.GenericSchema<unknown, v.InferOutput<Schema>[]> =>
  v.pipe(
    rule<v.InferInput<Schema>[]>(
      `a list of ${fewest} to ${most} ${items}`,
      (input) => Array.isArray(input) && isWithin(input.length, fewest, most),
      { minItems: fewest, maxItems: most },
    ),
    v.array(each),
  );

/** An object with these fields and no others. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, input, path }) => {
    const names = Object.keys(entries).join(", ") || "none";
    if (expected === "never") return `unknown field; expected one of ${names}`;
    return path ? "this field is required" : mismatch(`an object with the fields ${names}`, input);
  });
}

/** An object with any names, whose values all fit one schema. */
export const recordOf = <Schema extends v.GenericSchema>(
  expected: string,
  each: Schema,
): v.RecordSchema<v.StringSchema<undefined>, Schema, v.ErrorMessage<v.RecordIssue>> =>
  v.record(v.string(), each, ({ input }) => mismatch(expected, input));

/** Gives the checked value. A fault is reported under `name`, as in `wasp.size: expected…`. */
export const check = <T>(name: string, schema: v.GenericSchema<unknown, T>, input: unknown): T =>
  parse(schema, input, (path, message) => new RangeError(`${name}${path}: ${message}`));

/** As `check`, but the caller words the error. `path` is like `.squadrons[0].lane`, and empty for the whole. */
export function parse<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  errorFor: (path: string, message: string) => Error,
): T {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (success) return output;
  const [{ path = [], message }] = issues;
  const steps = path.map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${quote(key).replaceAll('"', "")}`,
  );
  throw errorFor(steps.join(""), message);
}
