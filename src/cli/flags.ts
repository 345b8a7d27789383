/** A command's flags are declared once, and both its parsing and its help come from that. */
import { parseArgs } from "node:util";
import * as v from "valibot";
import { numberFrom, oneOf, wholeFrom } from "../sim/internal.ts";
import { warnOfDroppedFlags } from "./dropped-flags.ts";
import { UsageError } from "./errors.ts";

export interface Flag<T> {
  about: string;
  /** How the help writes its value. A switch has none. */
  value?: string;
  expected: string;
  /** It may be given again, and its lists are then joined. */
  repeats?: true;
  /** Reads the flag's text. */
  schema: v.GenericSchema<unknown, T>;
}

type Flags = Record<string, Flag<unknown>>;
export type Values<F extends Flags> = { [Name in keyof F]?: F[Name] extends Flag<infer T> ? T : never };

export const toggle = (about: string): Flag<true> => ({
  about,
  expected: "no value",
  schema: v.pipe(
    v.literal(""),
    v.transform(() => true as const),
  ),
});

export const path = (about: string): Flag<string> => ({
  about,
  value: "FILE",
  expected: "a file's path",
  schema: v.pipe(v.string(), v.nonEmpty()),
});

export const choice = <T extends string>(about: string, names: readonly T[]): Flag<T> => ({
  about,
  value: "NAME",
  expected: oneOf(names).expected,
  schema: oneOf(names),
});

/** One name, or several with commas between them. */
export const choices = <T extends string>(about: string, names: readonly T[]): Flag<T[]> => ({
  ...choice(about, names),
  schema: v.pipe(
    v.string(),
    v.transform((text) => [...new Set(text.split(/\s*,\s*/))]),
    v.array(oneOf(names)),
  ),
});

/** A flag with a form of its own. `read` gives nothing if the text is not in that form. */
export const custom = <T>(flag: Omit<Flag<T>, "schema">, read: (text: string) => T | undefined): Flag<T> => ({
  ...flag,
  schema: v.pipe(
    v.string(),
    v.transform(read),
    v.check((value) => value !== undefined),
  ) as v.GenericSchema<unknown, T>,
});

/** A space within what would be a number stays, so that two numbers are never read as one. */
export const withoutSpaces = (text: string): string =>
  text
    .split("..")
    .map((part) => part.replace(/(?<![\d. ]) +| +(?![\d. ])/g, ""))
    .join("..");

/** `localhost:2007` alone would parse, with `localhost:` as its scheme. */
export const address = (about: string): Flag<string> =>
  custom({ about, value: "URL", expected: "an address such as https://example.com/moths/" }, (text) =>
    /^https?:/i.test(text) && URL.canParse(text) ? text : undefined,
  );

export const repeatable = <T>(flag: Flag<T[]>): Flag<T[]> => ({ ...flag, repeats: true });

const numeric =
  (within: typeof numberFrom, form: RegExp) =>
  (about: string, low: number, high: number): Flag<number> => ({
    about,
    value: "N",
    expected: within(low, high).expected,
    schema: v.pipe(v.string(), v.regex(form), v.transform(Number), within(low, high)),
  });

export const whole = numeric(wholeFrom, /^\d+$/);
export const decimal = numeric(numberFrom, /^\d*\.?\d+$/);

export function readFlags<F extends Flags>(args: string[], flags: F): Values<F> {
  warnOfDroppedFlags(Object.keys(flags));
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  // Strict parsing would refuse the same things, but without saying what is allowed.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const names = Object.keys(flags).map((name) => `--${name}`);
  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional" || !Object.hasOwn(flags, token.name)) {
      const stray = token.kind === "option" ? token.rawName : JSON.stringify(token.value);
      throw new UsageError(`${stray}: unknown flag; expected one of ${names.join(", ")}`);
    }
    const { name, value = "" } = token;
    const { schema, expected, repeats } = flags[name] as Flag<unknown>;
    if (name in values && !repeats) throw new UsageError(`--${name}: given twice; expected it once`);
    const { success, output } = v.safeParse(schema, value);
    // A flag that lacks its value swallows the next flag.
    if (!success || value.startsWith("--")) {
      throw new UsageError(
        `--${name}: expected ${expected}, but got ${value ? JSON.stringify(value) : "nothing"}`,
      );
    }
    values[name] = repeats ? [values[name] ?? [], output].flat() : output;
  }
  return values as Values<F>;
}

export const describeFlags = (flags: Flags): string =>
  Object.entries(flags)
    .map(([name, { about, value = "" }]) => `  ${`--${name} ${value}`.padEnd(19)}${about}`)
    .join("\n");
