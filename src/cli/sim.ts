import { writeFileSync } from "node:fs";
import { parse } from "node:path";
import { createPilot, PILOTS, type Pilot } from "../pilots/index.ts";
import { LEVELS, PLANES } from "../sim/internal.ts";
import { fly } from "../testing/fly.ts";
import { plot } from "../testing/plot/flight.ts";
import { plotPattern } from "../testing/plot/pattern.ts";
import {
  choice,
  decimal,
  describeFlags,
  fileError,
  path,
  readFlags,
  toggle,
  type Values,
  whole,
} from "./flags.ts";
import { createProgress } from "./progress.ts";
import { type Run, reportOf, runOf } from "./report.ts";
import { CATALOGUE, chooseSubject, isPatternFile, SUBJECT_FLAGS } from "./subjects.ts";
import { catalogueText, reportText } from "./text.ts";

const MAX_RUNS = 10_000;
/** In seconds. */
const LONGEST_PATTERN_PLOT = 30;

const FLIGHT_FLAGS = {
  pilot: choice(`${PILOTS.join(", ")}; regular if not given`, PILOTS),
  level: choice(`${LEVELS.join(", ")}; normal if not given`, LEVELS),
  plane: choice(`${PLANES.join(", ")}; kestrel if not given`, PLANES),
  threat: decimal("Hold the threat at this value, 0 to 1", 0, 1),
  seed: whole("The first run's seed; 1 if not given", 0, 2 ** 32 - 1),
  runs: whole("How many runs, each with the next seed; 1 if not given", 1, MAX_RUNS),
  seconds: decimal("Stop each run after this much game time", 0.1, 3600),
};

const OUTPUT_FLAGS = {
  json: toggle("Print JSON instead of a table"),
  plot: path("Draw the first run's paths and shots, or a pattern, as SVG"),
  list: toggle("List what can be flown"),
  help: toggle("Show this help"),
};

const FLAGS = { ...SUBJECT_FLAGS, ...FLIGHT_FLAGS, ...OUTPUT_FLAGS };

const HELP = `Usage: softkey-squadron sim [flags]
       npm run sim "--" [flags]

Flies the game with a computer pilot, and reports what happened.

What to fly
${describeFlags(SUBJECT_FLAGS)}

How to fly it
${describeFlags(FLIGHT_FLAGS)}

Output
${describeFlags(OUTPUT_FLAGS)}

Examples
  npm run sim "--" --wave red-flag --pilot idle --plot red-flag.svg
  npm run sim "--" --stage 2 --pilot expert --level hard --runs 10`;

const asJson = (data: object): string => JSON.stringify(data, null, 2);

/** With a pattern file, a bare `--plot` writes `NAME.svg`. */
function withPlotName(args: string[]): string[] {
  const file = args.find(isPatternFile)?.replace(/^--file=/, "");
  const isBare = (arg: string, index: number): boolean =>
    arg === "--plot" && (args[index + 1] ?? "--").startsWith("--");
  return args.map((arg, index) => (file && isBare(arg, index) ? `--plot=${parse(file).name}.svg` : arg));
}

export async function sim(args: string[]): Promise<void> {
  const values = readFlags(withPlotName(args), FLAGS);
  if (values.help) console.log(HELP);
  else if (values.list) console.log(values.json ? asJson(CATALOGUE) : catalogueText());
  else await flyAll(values);
}

async function flyAll(values: Values<typeof FLAGS>): Promise<void> {
  const {
    pilot = "regular",
    level = "normal",
    plane = "kestrel",
    seed = 1,
    runs = 1,
    threat,
    seconds,
  } = values;
  const { name, subject, pattern } = await chooseSubject(values);
  if (pattern && values.plot) {
    writePlot(
      values.plot,
      plotPattern(pattern, name, {
        rank: threat,
        seconds: seconds && Math.min(seconds, LONGEST_PATTERN_PLOT),
      }),
    );
    console.error(`Wrote ${values.plot}`);
  }
  const options = { level, plane, seconds, threat, adaptive: threat === undefined ? undefined : false };
  const progress = createProgress(process.stderr, runs);
  const results: Run[] = [];
  try {
    for (let run = 0; run < runs; run++) {
      const flyer = createPilot(pilot, seed + run);
      const watched: Pilot = (world) => {
        progress.show(run, world);
        return flyer(world);
      };
      const flight = fly(subject, { ...options, seed: seed + run, pilot: watched });
      if (run === 0 && values.plot && !pattern)
        writePlot(values.plot, plot(flight, `${name}: ${pilot}, ${level}, seed ${seed}`));
      results.push(runOf(flight));
    }
  } finally {
    progress.clear();
  }
  const report = reportOf({ subject: name, pilot, level, plane }, results);
  console.log(values.json ? asJson(report) : reportText(report));
}

function writePlot(file: string, svg: string): void {
  try {
    writeFileSync(file, svg);
  } catch (error) {
    throw fileError("--plot", file, error);
  }
}
