/** How the campaign builds, stage by stage, for the regular pilot on normal. */
import { STAGES } from "../../src/sim/internal.ts";
import { hitsAMinute, type Outcome, run, type StageOutcome } from "./runs.ts";
import type { Section } from "./section.ts";
import { isRising, mean, median, percent } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

const screensOf = (stages: StageOutcome[]): StageOutcome["screens"] =>
  stages.flatMap(({ screens }) => screens);
const crowdOf = (stages: StageOutcome[]): number => median(screensOf(stages).map(({ enemies }) => enemies));
const lootOf = (stages: StageOutcome[]): number =>
  mean(screensOf(stages).map(({ pickups }) => Number(pickups > 0)));
const bossSkillsOf = (stages: StageOutcome[]): number[] => stages.flatMap(({ bossSkill }) => bossSkill ?? []);

function aimsOf(runs: Outcome[], byStage: StageOutcome[][]): Aim[] {
  const [crowd, loot] = [crowdOf(byStage.flat()), lootOf(byStage.flat())];
  const fullAt = 1 + byStage.findIndex((stages) => stages.some(({ fullPower }) => fullPower));
  const growth = hitsAMinute(byStage.at(-1) ?? []) / hitsAMinute(byStage[0] ?? []);
  const rising = runs.filter(({ stages }) => isRising(bossSkillsOf(stages)));
  return [
    { aim: "A median of at least 6 enemies is on screen in waves", found: String(crowd), met: crowd >= 6 },
    {
      aim: "Something to collect is in view for at least 60% of that time",
      found: percent(loot),
      met: loot >= 0.6,
    },
    {
      aim: "Full power comes, and no sooner than stage 4",
      found: fullAt ? `stage ${fullAt} at the soonest` : "never",
      met: fullAt >= 4,
    },
    {
      aim: "Stage 5 has at least 1.4 times the hits a minute of stage 1",
      found: `${growth.toFixed(1)} times`,
      met: growth >= 1.4,
    },
    {
      aim: "Each boss is cleverer than the last",
      found: `in ${rising.length} of ${runs.length} runs`,
      met: rising.length === runs.length,
    },
  ];
}

const row = (stages: StageOutcome[], index: number): string[] => [
  String(index + 1),
  String(stages.length),
  String(crowdOf(stages)),
  percent(lootOf(stages)),
  hitsAMinute(stages).toFixed(2),
  mean(bossSkillsOf(stages)).toFixed(2),
];

export const arc: Section<Outcome> = {
  name: "arc",
  measure: (seed) => run({ pilot: "regular", level: "normal" }, seed),
  report(runs) {
    const byStage = STAGES.map((_, index) => runs.flatMap(({ stages }) => stages[index] ?? []));
    const head = ["Stage", "Runs", "Enemies on screen", "Loot in view", "Hits a minute", "Boss's skill"];
    return { tables: [table(head, byStage.map(row))], aims: aimsOf(runs, byStage) };
  },
};
