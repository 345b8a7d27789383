/** Who wins on each level, and what flying for score is worth. */
import { chart } from "./chart.ts";
import { type Cell, hitsAMinute, type Outcome, run } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, percent, shareOf, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

const CELLS = {
  noviceEasy: { pilot: "novice", level: "easy" },
  novice: { pilot: "novice", level: "normal" },
  regular: { pilot: "regular", level: "normal" },
  expert: { pilot: "expert", level: "normal" },
  sandbagger: { pilot: "sandbagger", level: "normal" },
  scorer: { pilot: "scorer", level: "normal" },
  survivor: { pilot: "survivor", level: "normal" },
  noviceHard: { pilot: "novice", level: "hard" },
  regularHard: { pilot: "regular", level: "hard" },
  expertHard: { pilot: "expert", level: "hard" },
  expertAce: { pilot: "expert", level: "ace" },
} satisfies Record<string, Cell>;

type CellName = keyof typeof CELLS;
type Sample = Partial<Record<CellName, Outcome>>;

const NAMES = Object.keys(CELLS) as CellName[];

/** These are flown only for their scores, which vary little, so every third seed is enough. */
const SCORED_ONLY: CellName[] = ["sandbagger", "scorer", "survivor"];

const cellsFor = (seed: number): CellName[] =>
  NAMES.filter((name) => seed % 3 === 1 || !SCORED_ONLY.includes(name));

const runsOf = (samples: Sample[], cell: CellName): Outcome[] =>
  samples.flatMap((sample) => sample[cell] ?? []);

const column = <Key extends keyof Outcome>(samples: Sample[], cell: CellName, key: Key): Outcome[Key][] =>
  runsOf(samples, cell).map((outcome) => outcome[key]);

const offered = (samples: Sample[], cell: CellName, harder: boolean): string =>
  percent(mean(column(samples, cell, "offer").map((offer) => Number(offer?.harder === harder))));

const row = (samples: Sample[], cell: CellName): string[] => [
  CELLS[cell].pilot,
  CELLS[cell].level,
  shareWithin(column(samples, cell, "won")),
  hitsAMinute(runsOf(samples, cell)).toFixed(2),
  meanWithin(column(samples, cell, "meanThreat"), 2),
  meanWithin(column(samples, cell, "minutes"), 1),
  meanWithin(
    column(samples, cell, "score").map((score) => score / 1000),
    0,
  ),
  `${offered(samples, cell, true)}, ${offered(samples, cell, false)}`,
];

function winRate(samples: Sample[], cell: CellName, least: number, most: number): Aim {
  const { pilot, level } = CELLS[cell];
  const share = shareOf(column(samples, cell, "won"));
  return {
    aim: `The ${pilot} wins ${least}–${most}% on ${level}`,
    found: percent(share),
    met: share >= least / 100 && share <= most / 100,
  };
}

function aimsOf(samples: Sample[]): Aim[] {
  const scoreRatio = (one: CellName, other: CellName): number =>
    mean(column(samples, one, "score")) / mean(column(samples, other, "score"));
  const [sandbagged, chased] = [scoreRatio("sandbagger", "expert"), scoreRatio("scorer", "survivor")];
  return [
    winRate(samples, "noviceEasy", 80, 100),
    winRate(samples, "novice", 10, 50),
    winRate(samples, "noviceHard", 0, 4),
    winRate(samples, "regular", 45, 80),
    winRate(samples, "regularHard", 10, 35),
    winRate(samples, "expert", 90, 100),
    winRate(samples, "expertHard", 60, 90),
    winRate(samples, "expertAce", 10, 45),
    {
      aim: "The sandbagger scores less than the expert",
      found: `${percent(sandbagged)} of its score`,
      met: sandbagged < 1,
    },
    {
      aim: "The scorer gets at least twice the survivor's score",
      found: `${chased.toFixed(1)} times`,
      met: chased >= 2,
    },
  ];
}

export const levels: Section<Sample> = {
  name: "levels",
  measure: (seed) => Object.fromEntries(cellsFor(seed).map((name) => [name, run(CELLS[name], seed)])),
  report: (samples) => ({
    tables: [
      table(
        [
          "Pilot",
          "Level",
          "Won",
          "Hits a minute",
          "Mean threat",
          "Minutes",
          "Score, thousands",
          "Offered harder, easier",
        ],
        NAMES.map((cell) => row(samples, cell)),
      ),
    ],
    aims: aimsOf(samples),
    pictures: { "difficulty.svg": chart(samples) },
  }),
};
