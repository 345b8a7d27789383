import { sum } from "../../../src/sim/internal.ts";
import type { Section } from "../section.ts";
import { mean, meanWithin, percent, shareOf, shareWithin } from "../statistics.ts";
import { type Aim, table } from "../tables.ts";
import { type MindSample, measureMinds, type Stretch, type Trial } from "./measure.ts";
import { MINDS } from "./table.ts";

/** A tip clearly wins when it saves this share of the time or the hits, and the saving is past its 95% interval. */
const CLEAR_SAVING = 0.2;
const FIGURES = ["seconds", "hits"] as const;

const thinkingShare = (stretches: Stretch[]): number =>
  sum(stretches.map(({ thinking }) => thinking)) / sum(stretches.map(({ fighting }) => fighting));

function isClearlyLess(values: number[], than: number[]): boolean {
  const savings = than.map((each, index) => each - (values[index] as number));
  const saving = mean(savings);
  const variance = sum(savings.map((each) => (each - saving) ** 2)) / (savings.length - 1);
  return saving >= CLEAR_SAVING * mean(than) && saving > 1.96 * Math.sqrt(variance / savings.length);
}

function rowsOf(samples: MindSample[]): { kind: string; moves: boolean; wins: boolean; cells: string[] }[] {
  return MINDS.map(({ kind, move }, index) => {
    const results = samples.flatMap((sample) => sample.minds[index] ?? []);
    const moved = results.flatMap((result) => result.moved);
    const of = (pilot: "aiming" | "advised", figure: keyof Trial): number[] =>
      results.map((result) => result[pilot][figure]);
    return {
      kind,
      moves: shareOf(moved) >= 0.7,
      wins: FIGURES.some((figure) => isClearlyLess(of("advised", figure), of("aiming", figure))),
      cells: [
        kind,
        move,
        `${shareWithin(moved)} of ${moved.length}`,
        ...FIGURES.map(
          (figure) => `${meanWithin(of("aiming", figure), 1)} → ${meanWithin(of("advised", figure), 1)}`,
        ),
      ],
    };
  });
}

function aimsOf(samples: MindSample[]): Aim[] {
  const rows = rowsOf(samples);
  const thinking = thinkingShare(samples.flatMap(({ stretches }) => stretches));
  const good = samples.toSorted((a, b) => b.score - a.score).slice(0, Math.ceil(samples.length / 2));
  const outwitting = sum(good.map((run) => run.outwitting)) / sum(good.map(({ score }) => score));
  const forAll = (aim: string, holds: "moves" | "wins"): Aim => {
    const failing = rows.filter((row) => !row[holds]).map(({ kind }) => kind);
    return {
      aim,
      found: failing.length > 0 ? `Not ${failing.join(", ")}` : `All ${rows.length}`,
      met: failing.length === 0,
    };
  };
  return [
    {
      aim: "A sign of thought is on screen for at least 40% of the fighting",
      found: percent(thinking),
      met: thinking >= 0.4,
    },
    forAll("Each kind makes its move on screen in at least 70% of its appearances", "moves"),
    forAll(`Each tip saves at least ${percent(CLEAR_SAVING)} of the time or the hits`, "wins"),
    {
      aim: "Outwitting is 10–25% of the better half of the scores",
      found: percent(outwitting),
      met: outwitting >= 0.1 && outwitting <= 0.25,
    },
  ];
}

function tablesOf(samples: MindSample[]): string[] {
  const stretches = samples.flatMap((sample) => sample.stretches);
  const stages = [...new Set(stretches.map(({ stage }) => stage))].sort();
  return [
    table(
      [
        "Kind",
        "Its move",
        "Made on screen",
        "Seconds on screen: aiming → with the tip",
        "Hits: aiming → with the tip",
      ],
      rowsOf(samples).map(({ cells }) => cells),
    ),
    table(
      ["Stage", ...stages.map(String)],
      [
        [
          "A sign of thought",
          ...stages.map((each) => percent(thinkingShare(stretches.filter(({ stage }) => stage === each)))),
        ],
      ],
    ),
  ];
}

export const minds: Section<MindSample> = {
  name: "minds",
  measure: measureMinds,
  report: (samples) => ({ tables: tablesOf(samples), aims: aimsOf(samples) }),
};
