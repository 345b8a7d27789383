/** `--tune`: flies a wave once for each value of one of its enemies' parameters. */
import { type Content, check, contentKind, isObject, numberFrom, range, type Wave } from "../sim/internal.ts";
import { allTunablesOf } from "../sim/tooling.ts";
import type { Subject } from "../testing/subject.ts";
import { blaming, custom, UsageError } from "./flags.ts";

export interface Tuning {
  parameter: string;
  values: number[];
}

const MOST_VALUES = 50;
/** A range with no step is cut into this many parts. */
const DEFAULT_PARTS = 4;

const NUMBER = String.raw`-?\d*\.?\d+`;
const LIST = new RegExp(`^${NUMBER}(,${NUMBER})*$`);
const RANGE = new RegExp(String.raw`^(${NUMBER})\.\.(${NUMBER})(?::(${NUMBER}))?$`);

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

export const TUNE_FLAG = custom<Tuning>(
  {
    about: "Try each value of a parameter: speed=60..180, speed=60..180:20 or speed=60,90",
    value: "NAME=…",
    expected: `NAME=FROM..TO, NAME=FROM..TO:STEP or NAME=A,B,C, rising, with at most ${MOST_VALUES} values`,
  },
  (text) => {
    const [, parameter, written = ""] = /^([^=]+)=(.+)$/.exec(text.replaceAll(" ", "")) ?? [];
    const values = valuesIn(written);
    return parameter && values && values.length <= MOST_VALUES ? { parameter, values } : undefined;
  },
);

const isWave = (subject: Subject): subject is Wave => isObject(subject) && "squadrons" in subject;

/** Sets the parameter for every kind that has it. A kind's name in front, as in `scout.speed`, picks just that kind. */
export function tuned(subject: Subject, parameter: string, value: number, content: Content): Wave {
  if (!isWave(subject))
    throw new UsageError("--tune: it tunes one wave, so give it --wave, --enemy or a wave's --file");
  const offered = new Set<string>();
  const squadrons = subject.squadrons.map((squadron) => {
    const { enemy, tune } = squadron;
    const tunables = allTunablesOf(contentKind(content, enemy), content);
    for (const { names } of tunables) offered.add(`${enemy}.${names.at(-1)}`);
    const name = parameter.startsWith(`${enemy}.`) ? parameter.slice(enemy.length + 1) : parameter;
    const named = tunables.filter(({ names }) => names.includes(name));
    for (const { min, max } of named) blaming("--tune", () => check(parameter, numberFrom(min, max), value));
    // Full names, since they outrank any shorter one that the wave sets itself.
    const settings = Object.fromEntries(named.map(({ names }) => [names[0], value]));
    return named.length > 0 ? { ...squadron, tune: { ...tune, ...settings } } : squadron;
  });
  if (squadrons.every((squadron, index) => squadron === subject.squadrons[index]))
    throw new UsageError(
      `--tune: no enemy here has ${JSON.stringify(parameter)}; expected one of ${[...offered].join(", ")}`,
    );
  return { ...subject, squadrons };
}
