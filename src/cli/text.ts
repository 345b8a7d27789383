/** What `sim` prints for people. */

import type { Listing } from "./catalogue.ts";
import { printable } from "./print.ts";
import { FIGURES, KIND_FIGURES, type Measure, type Report } from "./report.ts";
import { valueText } from "./tune.ts";

const LINE_WIDTH = 96;

type Cell = string | number;

/** Words are set to the left and numbers to the right, lined up on the point. */
function table(head: readonly string[], rows: Cell[][]): string {
  const columns = head.map((name, index) => {
    const cells = rows.map((row) => row[index] ?? "");
    const isWords = cells.some((cell) => typeof cell === "string");
    const digits = name === "threat" ? 2 : cells.every(Number.isInteger) || name === "score" ? 0 : 1;
    const texts = [
      name,
      ...cells.map((cell) => (isWords ? String(cell) : Number(cell).toFixed(digits).replace(/\.0$/, "  "))),
    ];
    const width = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => (isWords ? text.padEnd(width) : text.padStart(width)));
  });
  return [head, ...rows]
    .map((_, line) =>
      columns
        .map((texts) => texts[line])
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

export function reportText({ subject, pilot, level, plane, runs, mean }: Report): string {
  const several = runs.length > 1;
  const figures = FIGURES.filter((figure) => figure !== "stage" || subject === "campaign");
  const rows = runs.map((run) => [String(run.seed), run.result, ...figures.map((figure) => run[figure])]);
  const won = runs.filter(({ result }) => result === "won").length;
  const decided = runs.some(({ result }) => result === "won" || result === "lost");
  if (several)
    rows.push(["mean", decided ? `${won}/${runs.length} won` : "", ...figures.map((figure) => mean[figure])]);
  const kinds = Object.entries(mean.kinds).map(([kind, counts]) => [
    kind,
    ...KIND_FIGURES.map((figure) => counts[figure]),
  ]);
  return [
    `${printable(subject)}: ${pilot} pilot, ${level} level, ${plane}`,
    table(["seed", "result", ...figures], rows),
    table([several ? "enemy (mean)" : "enemy", ...KIND_FIGURES], kinds),
  ].join("\n\n");
}

const SWEPT: Measure[] = ["hits", "killed", "escaped", "seconds", "score"];

function within({ mean, margin }: Report, measure: Measure): string {
  const digits = measure === "score" ? 0 : measure === "hits" || measure === "won" ? 2 : 1;
  return [mean[measure], margin?.[measure]].flatMap((value) => value?.toFixed(digits) ?? []).join(" ± ");
}

/** A row for each pilot and combination of values, or for each pilot in order of rank. */
export function sweepText(reports: Report[]): string {
  const { subject, level, plane, settings = [], rank, runs } = reports[0] as Report;
  const isDecided = reports.some((each) => each.runs.some(({ result }) => ["won", "lost"].includes(result)));
  const measures: Measure[] = isDecided ? ["won", ...SWEPT] : SWEPT;
  const rows = reports
    .toSorted((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
    .map((report) => [
      report.pilot,
      ...(rank ? [String(report.rank)] : []),
      ...(report.settings?.map(valueText) ?? []),
      ...measures.map((measure) => within(report, measure)),
    ]);
  const method = runs.length > 1 ? `means of ${runs.length} runs, with 95% intervals` : "one run each";
  return [
    `${printable(subject)}: ${level} level, ${plane}; ${method}`,
    table(
      ["pilot", ...(rank ? ["rank"] : []), ...settings.map(({ parameter }) => parameter), ...measures],
      rows,
    ),
  ].join("\n\n");
}

/** Hits are noisy if their interval is wider than this share of their mean, either way. */
const NOISY = 0.25;

/** Says how far a mean can be trusted, and how many runs would steady it. */
export function noiseNote(report: Report): string | undefined {
  const { mean, margin, runs } = report;
  if (!margin || margin.hits <= NOISY * mean.hits || mean.hits === 0) return undefined;
  const enough = 10 * Math.ceil((runs.length * (margin.hits / (NOISY * mean.hits)) ** 2) / 10);
  return `Hits are noisy: ${within(report, "hits")} (95% interval), so other seeds will give another mean. About ${enough} --runs would put it within a quarter.`;
}

function section(heading: string, names: readonly string[]): string {
  const lines = names.join(" ").match(new RegExp(`\\S.{0,${LINE_WIDTH}}(?= |$)`, "g")) ?? [];
  return [heading, ...lines].map(printable).join("\n  ");
}

export const listingText = ({ stages, waves, enemies, pilots, levels, planes }: Listing): string =>
  [
    ...stages.map((each) => section(`--stage ${each.stage} (${each.title}), or --wave`, each.waves)),
    ...(waves.length > 0 ? [section("Your own, for --wave", waves)] : []),
    section("--enemy", enemies),
    section("--pilot", pilots),
    section("--level", levels),
    section("--plane", planes),
  ].join("\n\n");
