import { createPilot, type Pilot } from "../pilots/index.ts";
import { range } from "../sim/internal.ts";
import { extendContent } from "../sim/tooling.ts";
import { fly } from "../testing/fly.ts";
import { plotPattern } from "../testing/plot/pattern.ts";
import { chart } from "./chart.ts";
import { checkDistinctFiles, writeOutput } from "./files.ts";
import { loadModule } from "./module.ts";
import { createStageState } from "./progress.ts";
import { csvOf, type Report, reportOf, runOf } from "./report.ts";
import { helpFor, moduleIn, readSimFlags, type SimValues, SWEEP_RUNS } from "./sim-flags.ts";
import { type Catalogue, type Choice, catalogueOf, chooseSubject, listingOf } from "./subjects.ts";
import { listingText, noiseNote, printable, reportText, sweepText } from "./text.ts";
import { breachesOf } from "./threshold.ts";
import { tuned } from "./tune.ts";

/** In seconds. */
const LONGEST_PATTERN_PLOT = 30;
const THRESHOLD_EXIT_CODE = 2;

const asJson = (data: object): string => JSON.stringify(data, null, 2);

export async function sim(args: string[]): Promise<void> {
  const module = moduleIn(args);
  const catalogue = catalogueOf(module ? await loadModule(module) : undefined);
  const values = readSimFlags(args, catalogue);
  if (values.help) console.log(helpFor(catalogue));
  else if (values.list) console.log((values.json ? asJson : listingText)(listingOf(catalogue)));
  else {
    checkDistinctFiles({
      "--with": module,
      "--file": values.file,
      "--plot": values.plot,
      "--csv": values.csv,
      "--chart": values.chart,
    });
    const choice = await chooseSubject(values, catalogue);
    for (const warning of choice.warnings ?? []) console.error(`Warning: ${printable(warning)}`);
    drawPattern(choice, values);
    publish(flyAll(choice, catalogue, values), values);
  }
}

function drawPattern({ name, pattern }: Choice, { plot, threat, seconds }: SimValues): void {
  if (!pattern || !plot) return;
  const options = { rank: threat, seconds: seconds && Math.min(seconds, LONGEST_PATTERN_PLOT) };
  writeOutput("--plot", plot, plotPattern(pattern, name, options));
  console.error(`Wrote ${plot}`);
}

/** Gives a report for each pilot and each value of `--tune`. All of them fly the same seeds. */
function flyAll(choice: Choice, { own, content }: Catalogue, values: SimValues): Report[] {
  const { pilot: pilots = ["regular" as const], level = "normal", plane = "kestrel", seed = 1 } = values;
  const { threat = choice.threat, seconds, ghost, tune: tuning } = values;
  const kinds = [...own.kinds, ...(choice.kinds ?? [])];
  const variants = tuning?.values.map((value) => ({
    tune: { parameter: tuning.parameter, value },
    subject: tuned(choice.subject, tuning.parameter, value, extendContent(content, kinds, [])),
  })) ?? [{ tune: undefined, subject: choice.subject }];
  const cells = pilots.flatMap((pilot) => variants.map((variant) => ({ pilot, ...variant })));
  const { runs = cells.length > 1 ? SWEEP_RUNS : 1 } = values;
  const options = {
    ...{ level, plane, seconds, threat, ghost, kinds, stages: own.stages },
    adaptive: threat === undefined ? undefined : false,
    fire: values["no-fire"] ? false : undefined,
  };

  const progress = createStageState(process.stderr, cells.length * runs);
  let warnings: string[] = [];
  try {
    return cells.map(({ pilot, tune, subject }, cell) => {
      const results = range(runs).map((run) => {
        const flyer = createPilot(pilot, seed + run);
        const watched: Pilot = (world) => {
          progress.show(cell * runs + run, world);
          return flyer(world);
        };
        const flight = fly(subject, { ...options, seed: seed + run, pilot: watched });
        if (warnings.length === 0) warnings = flight.warnings;
        if (cell + run === 0 && values.plot && !choice.pattern)
          writeOutput("--plot", values.plot, flight.plot(`${choice.name}: ${pilot}, ${level}, seed ${seed}`));
        return runOf(flight);
      });
      return reportOf({ subject: choice.name, pilot, level, plane, tune }, results);
    });
  } finally {
    progress.clear();
    for (const warning of warnings) console.error(`Warning: ${printable(warning)}`);
  }
}

function publish(reports: Report[], values: SimValues): void {
  const single = reports.length === 1 ? reports[0] : undefined;
  if (values.json) console.log(asJson(single ?? reports));
  else console.log(single ? reportText(single) : sweepText(reports));
  const note = single && noiseNote(single);
  if (note) console.error(note);

  if (values.csv) writeOutput("--csv", values.csv, csvOf(reports));
  if (values.chart) writeOutput("--chart", values.chart, chart(reports));
  for (const breach of reports.flatMap((report) => breachesOf(report, values["fail-if"] ?? []))) {
    console.error(breach);
    process.exitCode = THRESHOLD_EXIT_CODE;
  }
}
