/** `--tune`: the values to try for each parameter, and every way to combine them. */
import { range } from "../sim/internal.ts";
import { UsageError } from "./errors.ts";
import { custom, repeatable, withoutSpaces } from "./flags.ts";

export interface Tuning {
  parameter: string;
  values: number[];
  /** It is a range with no step, so a search may try values in between. */
  isContinuous: boolean;
  /** The values are percentages of each kind's own health. */
  isPercent: boolean;
}

export interface Setting {
  parameter: string;
  value: number;
  isPercent?: true;
}

const MOST_VALUES = 50;
const MOST_COMBINATIONS = 500;
/** A range with no step is cut into this many parts. */
const DEFAULT_PARTS = 4;

const NUMBER = String.raw`-?\d*\.?\d+`;
const LIST = new RegExp(`^${NUMBER}(,${NUMBER})*$`);
const RANGE = new RegExp(String.raw`^(${NUMBER})\.\.(?!\.)(${NUMBER})(?::(${NUMBER}))?$`);
const PERCENT_SIGN = /(?<=\d)%(?=$|[,:]|\.\.)/g;

function valuesIn(text: string): number[] | undefined {
  if (LIST.test(text)) return [...new Set(text.split(",").map(Number))].sort((a, b) => a - b);
  const [, first, last, stride] = RANGE.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  const step = stride ? Number(stride) : (to - from) / DEFAULT_PARTS;
  // Both roundings undo binary fractions: 0.1..0.3:0.1 has three values, and the last is 0.3.
  const steps = Math.floor((to - from) / step + 1e-9);
  if (!(step > 0 && steps >= 0 && steps < MOST_VALUES)) return undefined;
  return range(steps + 1).map((index) => Number((from + index * step).toFixed(9)));
}

function tuningIn(text: string): Tuning | undefined {
  const [, parameter, written = ""] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  const values = valuesIn(written.replace(PERCENT_SIGN, ""));
  if (!parameter || !values || values.length > MOST_VALUES) return undefined;
  const isContinuous = written.includes("..") && !written.includes(":");
  const isPercent = written.includes("%");
  // A step is in the unit of its range, so it needs no sign of its own.
  const amounts = written.replace(/:.*/, "").split(/,|\.\./);
  if (isPercent && !amounts.every((amount) => amount.endsWith("%")))
    throw new UsageError(
      `--tune: ${text} mixes percentages with plain numbers; expected % on all or on none`,
    );
  return { parameter, values, isContinuous, isPercent };
}

/** A comma or a semicolon that comes before `NAME=`. */
const BEFORE_NAME = /[,;](?=[^,;=]+=)/;

export const TUNE_FLAG = repeatable(
  custom<Tuning[]>(
    {
      about:
        "Try each value: speed=60..180, speed=60..180:20, speed=60,90 or hp=50%..200%. Repeat it for more",
      value: "NAME=…",
      expected: `NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C, rising, with at most ${MOST_VALUES} values`,
    },
    (text) => {
      const tunings = withoutSpaces(text).split(BEFORE_NAME).map(tuningIn);
      return tunings.every((each) => each !== undefined) ? tunings : undefined;
    },
  ),
);

/** The last parameter varies fastest. With no tunings there is one combination, which sets nothing. */
export function combinationsOf(tunings: Tuning[]): Setting[][] {
  const twice = tunings.find(
    (each, index) => tunings.findIndex(({ parameter }) => parameter === each.parameter) < index,
  );
  if (twice) throw new UsageError(`--tune: ${twice.parameter} is given twice; expected it once`);
  const count = tunings.reduce((product, { values }) => product * values.length, 1);
  if (count > MOST_COMBINATIONS)
    throw new UsageError(`--tune: expected at most ${MOST_COMBINATIONS} combinations, but got ${count}`);
  return tunings.reduce<Setting[][]>(
    (combinations, { parameter, values, isPercent }) =>
      combinations.flatMap((settings) =>
        values.map((value) => [...settings, { parameter, value, ...(isPercent && { isPercent }) }]),
      ),
    [[]],
  );
}

export const valueText = ({ value, isPercent }: Setting): string => `${value}${isPercent ? "%" : ""}`;

export const settingsText = (settings: Setting[]): string =>
  settings.map((setting) => `${setting.parameter}=${valueText(setting)}`).join(" ");
