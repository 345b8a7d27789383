/** `--target`: searches the values of `--tune` for those that give a stated difficulty. */
import { best, range } from "../sim/internal.ts";
import { custom, withoutSpaces } from "./flags.ts";
import { MEASURES, type Measure, measureOf, type Report } from "./report.ts";
import { marginOf, mean } from "./statistics.ts";
import type { Sweeper } from "./sweep.ts";
import { combinationsOf, type Setting, settingsText, type Tuning } from "./tune.ts";

export interface Target {
  measure: Measure;
  value: number;
  /** It was given as one of the rating's verdicts, which are for the rating's three pilots. */
  isVerdict?: true;
}

/** Mean hits in the middle of each of the rating's verdicts. */
const VERDICT_HITS = new Map(Object.entries({ gentle: 0.1, fair: 0.6, hard: 2, brutal: 4 }));

const FORM = new RegExp(String.raw`^(${MEASURES.join("|")})=(\d*\.?\d+)$`);

export const TARGET_FLAG = custom<Target>(
  {
    about: "Search the values of --tune for a difficulty: hits=1.5, won=0.6, or gentle, fair, hard or brutal",
    value: "GOAL",
    expected: `gentle, fair, hard, brutal, or a mean like hits=1.5, of one of ${MEASURES.join(", ")}`,
  },
  (written) => {
    const text = withoutSpaces(written).toLowerCase();
    const hits = VERDICT_HITS.get(text);
    if (hits !== undefined) return { measure: "hits", value: hits, isVerdict: true };
    const [, measure, value] = FORM.exec(text) ?? [];
    return measure ? { measure: measure as Measure, value: Number(value) } : undefined;
  },
);

/** The target's measure over all the pilots, with one combination of settings. */
export interface Estimate {
  settings: Setting[];
  mean: number;
  /** Half the width of its 95% interval. One run has none. */
  margin?: number;
}

export interface Solution {
  target: Pick<Target, "measure" | "value">;
  /** The target lies within the nearest mean's interval. */
  reached: boolean;
  nearest: Estimate;
  /** The same settings on seeds that the search did not fly, where choosing the nearest cannot flatter them. */
  check: Estimate;
  reports: Report[];
}

/** The gap between two values that lie either side of the target is halved this many times. */
const HALVINGS = 5;
const DIGITS = 3;
/** A mean within this share of the target has reached it, however narrow its interval. */
const NEAR_ENOUGH = 0.05;

function estimateOf(settings: Setting[], reports: Report[], { measure }: Target): Estimate {
  const own = reports.filter((report) => settingsText(report.settings ?? []) === settingsText(settings));
  const bySeed = range(own[0]?.runs.length ?? 0).map((index) =>
    mean(own.flatMap(({ runs }) => runs.slice(index, index + 1).map((run) => measureOf(run, measure)))),
  );
  return { settings, mean: mean(bySeed), margin: bySeed.length > 1 ? marginOf(bySeed) : undefined };
}

/** Each pair of the grid's estimates that are one step apart in one range. */
function neighboursIn(grid: Estimate[], tunings: Tuning[]): [Estimate, Estimate][] {
  return tunings.flatMap(({ values, isContinuous }, axis) => {
    const stride = tunings.slice(axis + 1).reduce((product, each) => product * each.values.length, 1);
    return grid.flatMap((estimate, index): [Estimate, Estimate][] =>
      isContinuous && estimate.settings[axis]?.value !== values.at(-1)
        ? [[estimate, grid[index + stride] as Estimate]]
        : [],
    );
  });
}

const halfway = (from: Setting[], to: Setting[]): Setting[] =>
  from.map((setting, axis) => {
    const other = to[axis]?.value as number;
    const value = Number(((setting.value + other) / 2).toPrecision(DIGITS));
    return other === setting.value ? setting : { ...setting, value };
  });

/** Flies the grid, and then bisects between the two neighbours that straddle the target most closely. */
export async function solve(
  sweeper: Sweeper,
  tunings: Tuning[],
  target: Target,
  seed: number,
): Promise<Solution> {
  const combinations = combinationsOf(tunings);
  const reports = await sweeper.sweep(combinations, seed);
  const estimates = combinations.map((settings) => estimateOf(settings, reports, target));
  const error = (estimate: Estimate): number => estimate.mean - target.value;
  const straddle = (a: Estimate, b: Estimate): boolean => error(a) * error(b) < 0;

  let pair = best(
    neighboursIn(estimates, tunings).filter(([a, b]) => straddle(a, b)),
    ([a, b]) => -Math.abs(a.mean - b.mean),
  );
  for (let halving = 0; pair && halving < HALVINGS; halving++) {
    const [from, to] = pair;
    const settings = halfway(from.settings, to.settings);
    if (estimates.some((each) => settingsText(each.settings) === settingsText(settings))) break;
    reports.push(...(await sweeper.sweep([settings], seed)));
    const middle = estimateOf(settings, reports, target);
    estimates.push(middle);
    pair = error(middle) === 0 ? undefined : straddle(from, middle) ? [from, middle] : [middle, to];
  }

  const nearest = best(estimates, (each) => -Math.abs(error(each))) as Estimate;
  const fresh = await sweeper.sweep([nearest.settings], seed + (reports[0] as Report).runs.length);
  return {
    target: { measure: target.measure, value: target.value },
    reached: Math.abs(error(nearest)) <= Math.max(nearest.margin ?? 0, NEAR_ENOUGH * target.value),
    nearest,
    check: estimateOf(nearest.settings, fresh, target),
    reports,
  };
}

function estimateText({ mean, margin }: Estimate): string {
  return [mean, margin].flatMap((value) => value?.toFixed(2) ?? []).join(" ± ");
}

export function solutionText({ target: { measure, value }, reached, nearest, check }: Solution): string {
  const verdict = reached
    ? `For ${measure}=${value}, use`
    : `No values gave ${measure}=${value}. The nearest is`;
  return `${verdict} ${settingsText(nearest.settings)}: ${estimateText(nearest)}, and ${estimateText(check)} on fresh seeds.`;
}
