/** The samples as two Markdown tables: what each pilot did, and whether the game keeps its aims. */

import { chart } from "./chart.ts";
import { CELLS, type Cell, type CellName, measure, PROOF_SEEDS, type Sample } from "./measure.ts";
import { FIGHTS } from "./proof.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";
import { CAMPING_SPOTS, type Handover, type Outcome } from "./trials.ts";

const column = <Key extends keyof Outcome>(samples: Sample[], cell: CellName, key: Key): Outcome[Key][] =>
  samples.map(({ runs }) => runs[cell][key]);

function runRow(samples: Sample[], cell: CellName): string[] {
  const { pilot, level, adaptive = true, mode }: Cell = CELLS[cell];
  const thousands = column(samples, cell, "score").map((score) => score / 1000);
  return [
    pilot,
    [level, ...(adaptive ? [] : ["fixed threat"]), ...(mode ? [mode] : [])].join(", "),
    mode ? "" : shareWithin(column(samples, cell, "won")),
    meanWithin(column(samples, cell, "hitsAMinute"), 2),
    meanWithin(column(samples, cell, "meanThreat"), 2),
    meanWithin(column(samples, cell, "minutes"), 1),
    meanWithin(thousands, 0),
  ];
}

function winRate(samples: Sample[], cell: CellName, least: number, most: number): Aim {
  const { pilot, level } = CELLS[cell];
  const wins = column(samples, cell, "won");
  const percent = (100 * wins.filter(Boolean).length) / wins.length;
  const met = percent >= least && percent <= most;
  return { aim: `The ${pilot} wins ${least}–${most}% on ${level}`, found: `${Math.round(percent)}%`, met };
}

function narrowsGap(samples: Sample[]): Aim {
  const gaps = (weak: CellName, strong: CellName): number[] =>
    samples.map(({ runs }) => runs[weak].hitsAMinute - runs[strong].hitsAMinute);
  const adapted = gaps("novice", "expert");
  const fixed = gaps("noviceFixed", "expertFixed");
  return {
    aim: "Adaptation at least halves the gap in hits a minute between novice and expert",
    found: `${meanWithin(adapted, 2)} with it, ${meanWithin(fixed, 2)} without`,
    met: mean(adapted) <= mean(fixed) / 2,
  };
}

function follows(handovers: Handover[], pilot: string, direction: 1 | -1): Aim {
  const changes = handovers.map(({ change }) => change);
  const reversals = handovers.map(({ reversals }) => reversals);
  const right = shareWithin(changes.map((change) => change * direction > 0));
  return {
    aim: `The threat is ${direction > 0 ? "higher" : "lower"} 30 s after the ${pilot} takes over, with under one reversal in 90 s`,
    found: `${meanWithin(changes, 2)}, the right way in ${right} of runs; ${meanWithin(reversals, 2)} reversals`,
    met: mean(changes) * direction > 0 && mean(reversals) < 1,
  };
}

function aimsOf(samples: Sample[]): Aim[] {
  const camped = Math.max(...samples.flatMap(({ camped, runs }) => [camped, runs.idle.stage - 1]));
  const forgone = samples.map(({ runs }) => (runs.expert.score - runs.sandbagger.score) / 1000);
  const faults = samples.flatMap(({ faults }) => faults);
  return [
    winRate(samples, "noviceEasy", 70, 100),
    winRate(samples, "regular", 40, 75),
    winRate(samples, "expertHard", 40, 75),
    winRate(samples, "expertAce", 5, 40),
    winRate(samples, "noviceHard", 0, 4),
    {
      aim: `Neither the idle pilot nor a camper in any of ${CAMPING_SPOTS.length} spots clears stage 2 on normal`,
      found: `most stages cleared: ${camped}`,
      met: camped < 2,
    },
    narrowsGap(samples),
    follows(
      samples.map(({ toExpert }) => toExpert),
      "expert",
      1,
    ),
    follows(
      samples.map(({ toNovice }) => toNovice),
      "novice",
      -1,
    ),
    {
      aim: "The sandbagger scores less than the expert that it is made from",
      found: `${meanWithin(forgone, 0)} thousand less`,
      met: mean(forgone) > 0,
    },
    {
      aim: `The oracle flies all ${FIGHTS.length} waves and bosses unhurt at full threat, on ${Math.min(PROOF_SEEDS, samples.length)} seeds`,
      found: faults.join("; ") || "never struck",
      met: faults.length === 0,
    },
  ];
}

export const levels: Section<Sample> = {
  name: "levels",
  measure,
  report: (samples) => ({
    tables: [
      table(
        ["Pilot", "Level", "Won", "Hits a minute", "Mean threat", "Minutes", "Score, thousands"],
        (Object.keys(CELLS) as CellName[]).map((cell) => runRow(samples, cell)),
      ),
    ],
    aims: aimsOf(samples),
    pictures: { "difficulty.svg": chart(samples) },
  }),
};
