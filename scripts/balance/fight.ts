/** Whether a player who is being spared still has a fight. */
import { STAGES, sum } from "../../src/sim/internal.ts";
import { type Outcome, run } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, percent } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

const PILOTS = ["novice", "regular"] as const;

/** The novice's, measured in the same way when mercy was given by silencing the guns. */
const SILENT_NEAR_MISSES = 9.05;

function figuresOf(runs: Outcome[]): Record<"underFire" | "nearMisses" | "firstBoss" | "lastBoss", number> {
  const stages = runs.flatMap((each) => each.stages);
  const inTheAir = (index: number): number =>
    mean(runs.flatMap((each) => each.stages[index]?.bossBullets ?? []));
  return {
    underFire: mean(stages.flatMap(({ screens }) => screens.map(({ underFire }) => Number(underFire)))),
    nearMisses: sum(stages.map(({ nearMisses }) => nearMisses)) / sum(stages.map(({ minutes }) => minutes)),
    firstBoss: inTheAir(0),
    lastBoss: inTheAir(STAGES.length - 1),
  };
}

function report(samples: Outcome[][]): { tables: string[]; aims: Aim[] } {
  const pilots = PILOTS.map((name, index) => ({
    name,
    ...figuresOf(samples.flatMap((sample) => sample[index] ?? [])),
  }));
  const rows = pilots.map(({ name, underFire, nearMisses, firstBoss, lastBoss }) => [
    name,
    percent(underFire),
    ...[nearMisses, firstBoss, lastBoss].map((figure) => figure.toFixed(1)),
  ]);
  const growth = (pilots[0]?.nearMisses ?? 0) / SILENT_NEAR_MISSES;
  return {
    tables: [
      table(
        ["Pilot", "Waves under fire", "Near misses a minute", "First boss's bullets", "Last boss's bullets"],
        rows,
      ),
    ],
    aims: [
      {
        aim: "A bullet or a beam is on screen for at least 75% of the waves",
        found: pilots.map(({ name, underFire }) => `${name} ${percent(underFire)}`).join(", "),
        met: pilots.every(({ underFire }) => underFire >= 0.75),
      },
      {
        aim: "The last boss keeps at least 1.5 times the first's bullets in the air",
        found: pilots
          .map(({ name, firstBoss, lastBoss }) => `${name} ${(lastBoss / firstBoss).toFixed(1)} times`)
          .join(", "),
        met: pilots.every(({ firstBoss, lastBoss }) => lastBoss >= 1.5 * firstBoss),
      },
      {
        aim: `The novice has at least twice the ${SILENT_NEAR_MISSES} near misses a minute that it had when mercy silenced the guns`,
        found: `${growth.toFixed(1)} times`,
        met: growth >= 2,
      },
    ],
  };
}

export const fight: Section<Outcome[]> = {
  name: "fight",
  measure: (seed) => PILOTS.map((pilot) => run({ pilot, level: "normal" }, seed)),
  report,
};
