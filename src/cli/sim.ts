import { plotPattern } from "../testing/plot/pattern.ts";
import { RATING_PILOTS } from "../testing/rating.ts";
import { type Catalogue, catalogueOf, listingOf } from "./catalogue.ts";
import { chart } from "./chart.ts";
import { FAILED_EXIT_CODE, UsageError } from "./errors.ts";
import { checkDistinctFiles, writeOutput } from "./files.ts";
import { variantOf } from "./flyer.ts";
import { loadModule, moduleIn } from "./module.ts";
import { asJson, printable, printWarnings } from "./print.ts";
import { ranked } from "./ranking.ts";
import { csvOf, type Report } from "./report.ts";
import { helpFor, readSimFlags, type SimValues, SWEEP_RUNS } from "./sim-flags.ts";
import { type Choice, chooseSubject, readSubjectFile, warningsOf } from "./subjects.ts";
import { createSweeper, type Order } from "./sweep.ts";
import { type Solution, solutionText, solve } from "./target.ts";
import { listingText, noiseNote, reportText, sweepText } from "./text.ts";
import { breachesOf } from "./threshold.ts";
import { combinationsOf } from "./tune.ts";

/** In seconds. */
const LONGEST_PATTERN_PLOT = 30;

export async function sim(args: string[]): Promise<void> {
  const path = moduleIn(args);
  const module = path ? await loadModule(path) : undefined;
  const catalogue = catalogueOf(module);
  const values = readSimFlags(args, catalogue);
  if (values.help) return console.log(helpFor(catalogue));
  if (values.list) return console.log((values.json ? asJson : listingText)(listingOf(catalogue)));
  checkDistinctFiles({
    "--with": path,
    "--file": values.file,
    "--plot": values.plot,
    "--csv": values.csv,
    "--chart": values.chart,
  });
  const file = await readSubjectFile(values);
  const choice = chooseSubject(values, catalogue, file);
  printWarnings(warningsOf(catalogue, choice));
  drawPattern(choice, values);
  await flyAll({
    values,
    catalogue,
    choice,
    file,
    script: module?.script,
    pilots: pilotsOf(values, catalogue),
  });
}

function drawPattern({ name, pattern }: Choice, { plot, threat, seconds }: SimValues): void {
  if (!pattern || !plot) return;
  const options = { rank: threat, seconds: seconds && Math.min(seconds, LONGEST_PATTERN_PLOT) };
  writeOutput("--plot", plot, plotPattern(pattern, name, options));
  console.error(`Wrote ${plot}`);
}

/** Unless some are named, a module's own pilots are ranked against the game's. */
function pilotsOf({ pilot, target, tune }: SimValues, { own }: Catalogue): string[] {
  if (pilot) return pilot;
  if (target?.isVerdict) return [...RATING_PILOTS];
  return own.pilots.length > 0 && !tune
    ? [...own.pilots.map(({ name }) => name), ...RATING_PILOTS]
    : ["regular"];
}

async function flyAll(order: Omit<Order, "runs">): Promise<void> {
  const { values, catalogue, choice, pilots } = order;
  const { tune: tunings = [], target, seed = 1 } = values;
  if (target && tunings.length === 0)
    throw new UsageError("--target: expected --tune as well, for the values to search");
  const combinations = combinationsOf(tunings);
  // A value that is out of range is refused before anything is flown.
  for (const settings of combinations) variantOf(choice, catalogue, settings);
  const { runs = pilots.length * combinations.length > 1 ? SWEEP_RUNS : 1 } = values;

  const sweeper = createSweeper({ ...order, runs });
  const flying = target ? solve(sweeper, tunings, target, seed) : sweeper.sweep(combinations, seed);
  const found = await flying.finally(sweeper.close);
  if (!Array.isArray(found)) publishSolution(found, values);
  else publishReports(pilots.length > 1 && tunings.length === 0 ? ranked(found) : found, values);
}

function publishReports(reports: Report[], values: SimValues): void {
  const single = reports.length === 1 ? reports[0] : undefined;
  if (values.json) console.log(asJson(single ?? reports));
  else console.log(single ? reportText(single) : sweepText(reports));
  const note = single && noiseNote(single);
  if (note) console.error(note);
  writeAndCheck(reports, values);
}

function publishSolution(solution: Solution, values: SimValues): void {
  const { reports, reached } = solution;
  console.log(
    values.json ? asJson(solution) : `${sweepText(reports)}\n\n${printable(solutionText(solution))}`,
  );
  if (!reached) process.exitCode = FAILED_EXIT_CODE;
  writeAndCheck(reports, values);
}

function writeAndCheck(reports: Report[], values: SimValues): void {
  if (values.csv) writeOutput("--csv", values.csv, csvOf(reports));
  if (values.chart) writeOutput("--chart", values.chart, chart(reports));
  for (const breach of reports.flatMap((report) => breachesOf(report, values["fail-if"] ?? []))) {
    console.error(breach);
    process.exitCode = FAILED_EXIT_CODE;
  }
}
