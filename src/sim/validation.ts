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

/** A schema that can say in words what it accepts, so that larger ones can be made from it. */
export type Rule<T> = v.GenericSchema<T> & { expected: string };

type Message = (issue: { input: unknown }) => string;

/** Gives each step of a schema the one message: what is expected, and what was given. */
export const expecting = <T>(expected: string, schema: (message: Message) => v.GenericSchema<T>): Rule<T> =>
  Object.assign(
    schema(({ input }) => mismatch(expected, input)),
    { expected },
  );

/** For what valibot has no schema for, such as a behaviour. */
export const rule = <T>(expected: string, holds: (input: unknown) => boolean): Rule<T> =>
  expecting(expected, (message) => v.custom<T>(holds, message));

export const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === "object" && input !== null;

export const isWithin = (input: unknown, low: number, high: number): boolean =>
  typeof input === "number" && input >= low && input <= high;

export const TEXT = expecting("text", v.string);
export const BOOLEAN = expecting("true or false", v.boolean);
export const NUMBER = expecting("a number", (message) => v.pipe(v.number(message), v.finite(message)));
export const FUNCTION = expecting<unknown>("a function", v.function);

/** Whether every object has a key of this name, such as `constructor`, or a library would pass it over. */
export const isReserved = (name: string): boolean => name in {} || name === "prototype";

/** A name that becomes a key of plain objects. */
export const keyLike = (form: RegExp, expected: string): Rule<string> =>
  expecting(expected, (message) =>
    v.pipe(
      v.string(message),
      v.regex(form, message),
      v.check(
        (name) => !isReserved(name),
        ({ input }) => `JavaScript reserves the name "${input}"; choose another`,
      ),
    ),
  );

export const numberFrom = (low: number, high: number): Rule<number> =>
  expecting(`a number from ${low} to ${high}`, (message) =>
    v.pipe(v.number(message), v.minValue(low, message), v.maxValue(high, message)),
  );

export const wholeFrom = (low: number, high: number): Rule<number> =>
  expecting(`a whole number from ${low} to ${high}`, (message) =>
    v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message)),
  );

export const oneOf = <T extends string>(options: readonly T[]): Rule<T> =>
  expecting(`one of ${options.join(", ")}`, (message) => v.picklist(options, message));

/** An emoji, or a letter with its accents, is one character, but may take up to this many code units. */
const LONGEST_CHARACTER = 16;

export const textOf = (shortest: number, longest: number): Rule<string> =>
  expecting(`text of ${shortest} to ${longest} characters`, (message) =>
    v.pipe(
      v.string(message),
      v.minLength(shortest, message),
      v.check(
        (text) =>
          text.length <= longest ||
          (text.length <= longest * LONGEST_CHARACTER && charactersOf(text).length <= longest),
        message,
      ),
    ),
  );

export const listOf = <T>(items: string, holds: (item: unknown) => boolean): Rule<T[]> =>
  rule(`a list of ${items}`, (input) => Array.isArray(input) && input.every(holds));

export const pairOf = (each: Rule<number>): Rule<[number, number]> =>
  expecting(`a pair, each ${each.expected}`, (message) =>
    v.pipe(v.array(each, message), v.length(2, message)),
  ) as Rule<[number, number]>;

/** One value, or the values at no threat and at full threat. */
export const scaled = (each: Rule<number>): Rule<number | readonly [number, number]> =>
  expecting(`${each.expected}, or a pair of them`, (message) => v.union([each, pairOf(each)], message));

/** A list whose length is checked before its items are, so that a huge one is refused quickly. */
export function listUpTo<Schema extends v.GenericSchema>(
  most: number,
  items: string,
  each: Schema,
  fewest = 0,
): v.GenericSchema<unknown, v.InferOutput<Schema>[]> {
  const list = expecting(`a list of ${fewest === most ? most : `${fewest} to ${most}`} ${items}`, (message) =>
    v.pipe(v.array(v.any(), message), v.minLength(fewest, message), v.maxLength(most, message)),
  );
  return v.pipe(list, v.array(each));
}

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

/** `v.record` would pass over a reserved name unchecked, and drop it. */
const NO_RESERVED_KEY = v.check(
  (input: unknown) => !isObject(input) || !Object.keys(input).some(isReserved),
  ({ input }) =>
    `JavaScript reserves the name "${Object.keys(input as object).find(isReserved)}"; choose another`,
);

/** An object with any names, whose values all fit one schema. */
export const recordOf = <Schema extends v.GenericSchema>(
  expected: string,
  each: Schema,
  key: v.GenericSchema<string> = v.string(),
): v.GenericSchema<Record<string, v.InferInput<Schema>>, Record<string, v.InferOutput<Schema>>> =>
  v.pipe(
    v.any(),
    NO_RESERVED_KEY,
    v.record(key, each, ({ input }) => mismatch(expected, input)),
  );

/** Gives the checked value. A fault is reported under `name`, as in `wasp.size: expected…`. */
export const check = <T>(name: string, schema: v.GenericSchema<unknown, T>, input: unknown): T =>
  parse(schema, input, (path, message) => new RangeError(`${name}${path}: ${message}`));

/** For a description whose values are checked where they are used. It must have the `required` fields, and no stray one. */
export function checkFields<Given extends object>(
  name: string,
  given: Given,
  required: (keyof Given)[],
  optional: (keyof Given)[] = [],
): void {
  // A behaviour may call this in mid-fight, so a schema is built only to word a fault.
  const isKnown = (key: keyof Given): boolean => required.includes(key) || optional.includes(key);
  const isComplete = isObject(given) && required.every((key) => key in given);
  if (isComplete && (Object.keys(given) as (keyof Given)[]).every(isKnown)) return;
  const entries = [
    ...required.map((key) => [key, v.unknown()]),
    ...optional.map((key) => [key, v.optional(v.unknown())]),
  ];
  check(name, fields(Object.fromEntries(entries)), given);
}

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
