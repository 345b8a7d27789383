/** The flags of `sim`, and its help. */
import { parse } from "node:path";
import { MAX_CONTINUES } from "../sim/internal.ts";
import { type Catalogue, pilotNamesIn } from "./catalogue.ts";
import { CONDITION_FLAGS } from "./conditions.ts";
import { isPatternFile } from "./files.ts";
import {
  choices,
  decimal,
  describeFlags,
  type Flag,
  path,
  readFlags,
  toggle,
  type Values,
  whole,
} from "./flags.ts";
import { WITH_FLAG } from "./module.ts";
import { type SubjectFlags, subjectFlags } from "./subjects.ts";
import { TARGET_FLAG } from "./target.ts";
import { THRESHOLD_FLAG } from "./threshold.ts";
import { TUNE_FLAG } from "./tune.ts";

const MAX_RUNS = 10_000;
/** A comparison of single runs would show only noise. */
export const SWEEP_RUNS = 30;

const FLIGHT_FLAGS = {
  ...CONDITION_FLAGS,
  continues: whole("How many continues a lost run takes; none if not given", 0, MAX_CONTINUES),
  tune: TUNE_FLAG,
  target: TARGET_FLAG,
  "no-fire": toggle("The pilot does not fire its guns"),
  ghost: toggle("Bullets and enemies pass through the plane"),
  seed: whole("The first run's seed; 1 if not given", 0, 2 ** 32 - 1),
  runs: whole(
    `How many runs, each with the next seed; 1 if not given, or ${SWEEP_RUNS} in a comparison`,
    1,
    MAX_RUNS,
  ),
  seconds: decimal("Stop each run after this much game time", 0.1, 3600),
  jobs: whole("How many cores to fly on; all if not given", 1, 256),
};

type PilotFlags = { with: Flag<string>; pilot: Flag<string[]> };

function pilotFlags(catalogue: Catalogue): PilotFlags {
  const pilots = pilotNamesIn(catalogue);
  return {
    with: WITH_FLAG,
    pilot: choices(`${pilots.join(", ")}, or several with commas; regular if not given`, pilots),
  };
}

const OUTPUT_FLAGS = {
  json: toggle("Print JSON instead of a table"),
  plot: path("Draw the first run's paths and shots, or a pattern, as SVG"),
  csv: path("Write a row for each run"),
  chart: path("Draw each pilot's hits at each value of --tune, as SVG"),
  "fail-if": THRESHOLD_FLAG,
  list: toggle("List what can be flown"),
  help: toggle("Show this help"),
};

export type SimValues = Values<SubjectFlags & PilotFlags & typeof FLIGHT_FLAGS & typeof OUTPUT_FLAGS>;

export const helpFor = (catalogue: Catalogue): string => `Usage: softkey-squadron sim [flags]
       npm run sim "--" [flags]

Flies the game with a computer pilot, and reports what happened.

What to fly
${describeFlags(subjectFlags(catalogue))}

How to fly it
${describeFlags({ ...pilotFlags(catalogue), ...FLIGHT_FLAGS })}

Output
${describeFlags(OUTPUT_FLAGS)}

Examples
  npm run sim "--" --wave red-flag --pilot idle --plot red-flag.svg
  npm run sim "--" --stage 2 --pilot expert --level hard --runs 10
  npm run sim "--" --enemy hunter --tune speed=60..180 --pilot novice,expert --chart hunter.svg
  npm run sim "--" --wave crossfire --tune hp=50%..400% --target hits=1.5`;

/** With a pattern file, a bare `--plot` writes `NAME.svg`. */
function withPlotName(args: string[]): string[] {
  const file = args.find(isPatternFile)?.replace(/^--file=/, "");
  const isBare = (arg: string, index: number): boolean =>
    arg === "--plot" && (args[index + 1] ?? "--").startsWith("--");
  return args.map((arg, index) => (file && isBare(arg, index) ? `--plot=${parse(file).name}.svg` : arg));
}

export const readSimFlags = (args: string[], catalogue: Catalogue): SimValues =>
  readFlags(withPlotName(args), {
    ...subjectFlags(catalogue),
    ...pilotFlags(catalogue),
    ...FLIGHT_FLAGS,
    ...OUTPUT_FLAGS,
  });
