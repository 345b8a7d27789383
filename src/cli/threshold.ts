/** `--fail-if`: limits on a report's means, for CI. */
import { FAILED_EXIT_CODE } from "./errors.ts";
import { custom, withoutSpaces } from "./flags.ts";
import { labelOf, MEASURES, type Measure, measureOf, type Report } from "./report.ts";
import { mean } from "./statistics.ts";

const COMPARISONS = {
  "<=": (mean, limit) => mean <= limit,
  ">=": (mean, limit) => mean >= limit,
  "<": (mean, limit) => mean < limit,
  ">": (mean, limit) => mean > limit,
} satisfies Record<string, (mean: number, limit: number) => boolean>;

export interface Threshold {
  measure: Measure;
  sign: keyof typeof COMPARISONS;
  limit: number;
}

const FORM = new RegExp(
  String.raw`^(${MEASURES.join("|")})(${Object.keys(COMPARISONS).join("|")})(\d*\.?\d+)$`,
);

export const THRESHOLD_FLAG = custom<Threshold[]>(
  {
    about: `Exit with ${FAILED_EXIT_CODE} if a mean passes a limit: "hits>1.5" or "hits>1.5,won<0.5"`,
    value: "RULE",
    expected: `a rule in quotes like "hits>1.5", on one of ${MEASURES.join(", ")}`,
  },
  (text) => {
    const rules = withoutSpaces(text)
      .split(",")
      .map((rule) => FORM.exec(rule));
    if (!rules.every((rule) => rule !== null)) return undefined;
    return rules.map(([, measure, sign, limit]) => ({ measure, sign, limit: Number(limit) }) as Threshold);
  },
);

/** A line for each limit that the report passes. */
export const breachesOf = (report: Report, thresholds: Threshold[]): string[] =>
  thresholds.flatMap(({ measure, sign, limit }) => {
    const actual = mean(report.runs.map((run) => measureOf(run, measure)));
    return COMPARISONS[sign](actual, limit)
      ? `Failed: ${measure} ${Number(actual.toFixed(4))} ${sign} ${limit}, for ${labelOf(report)}`
      : [];
  });
