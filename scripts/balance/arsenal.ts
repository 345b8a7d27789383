/** Whether the planes, and the weapons, are a fair choice for the regular pilot on normal. */
import { PLANES, WEAPONS } from "../../src/sim/internal.ts";
import { type Cell, hitsAMinute, type Outcome, run, scoreOf, winsOf } from "./runs.ts";
import type { Section } from "./section.ts";
import { meanWithin, percent, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

const row = (name: string, runs: Outcome[]): string[] => [
  name,
  shareWithin(runs.map(({ won }) => won)),
  hitsAMinute(runs).toFixed(2),
  meanWithin(
    runs.map(({ score }) => score / 1000),
    0,
  ),
];

/** Flies each choice. `aimOf` is given the runs of each. */
const comparison = <Choice extends string>(
  name: string,
  heading: string,
  choices: readonly Choice[],
  cellOf: (choice: Choice) => Partial<Cell>,
  aimOf: (runs: Outcome[][]) => Aim,
): Section<Outcome[]> => ({
  name,
  measure: (seed) =>
    choices.map((choice) => run({ pilot: "regular", level: "normal", ...cellOf(choice) }, seed)),
  report(samples) {
    const runsOf = (index: number): Outcome[] => samples.flatMap((sample) => sample[index] ?? []);
    const rows = choices.map((choice, index) => row(choice, runsOf(index)));
    return {
      tables: [table([heading, "Won", "Hits a minute", "Score, thousands"], rows)],
      aims: [aimOf(choices.map((_, index) => runsOf(index)))],
    };
  },
});

export const planes = comparison(
  "planes",
  "Plane",
  PLANES,
  (plane) => ({ plane }),
  (runs) => {
    const wins = runs.map(winsOf);
    const gap = Math.round(100 * (Math.max(...wins) - Math.min(...wins)));
    return { aim: "The planes' wins are within 25 points", found: `${gap} points`, met: gap <= 25 };
  },
);

export const weapons = comparison(
  "weapons",
  "Weapon",
  WEAPONS,
  (weapon) => ({ weapon }),
  (runs) => {
    const scores = runs.map(scoreOf);
    const gap = 1 - Math.min(...scores) / Math.max(...scores);
    return { aim: "The weapons' scores are within 10%", found: percent(gap), met: gap <= 0.1 };
  },
);
