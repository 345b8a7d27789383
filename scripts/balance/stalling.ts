/** Whether it pays to keep a boss alive for its near misses and escorts. */
import { createPilot } from "../../src/pilots/index.ts";
import { staller } from "../../src/pilots/motives.ts";
import { copyWorld, createWorld, STAGES } from "../../src/sim/internal.ts";
import { flyOut } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean } from "./statistics.ts";
import { table } from "./tables.ts";

/** How long the expert holds its fire at the start of each attack, in seconds. */
const STALLS = [0, 6, 20];

interface Sample {
  boss: string;
  /** For each of `STALLS`. */
  scores: number[];
}

/** The bosses take the seeds in turn. Lives are unlimited, so that a staller loses nothing by dying. */
function measure(seed: number): Sample {
  const stage = 1 + (seed % STAGES.length);
  const start = createWorld({ seed, level: "normal", mode: "practice", stage, boss: true, adaptive: false });
  start.player.lives = 99;
  const scores = STALLS.map(
    (seconds) => flyOut(copyWorld(start), staller(createPilot("expert", seed), seconds)).score,
  );
  return { boss: start.progress.boss, scores };
}

export const stalling: Section<Sample> = {
  name: "stalling",
  measure,
  report(samples) {
    const bosses = STAGES.flatMap(({ boss }) => {
      const fights = samples.filter((sample) => sample.boss === boss);
      const means = STALLS.map((_, index) => mean(fights.flatMap(({ scores }) => scores[index] ?? [])));
      return fights.length > 0 ? { boss, means } : [];
    });
    const paying = bosses.filter(({ means }) => Math.max(...means) !== means[0]);
    return {
      tables: [
        table(
          ["Score, thousands", ...STALLS.map((seconds) => (seconds ? `Stalling ${seconds} s` : "Firing"))],
          bosses.map(({ boss, means }) => [boss, ...means.map((score) => (score / 1000).toFixed(0))]),
        ),
      ],
      aims: [
        {
          aim: "Stalling a boss never pays",
          found: `it pays at ${paying.map(({ boss }) => boss).join(", ") || "none"}`,
          met: paying.length === 0,
        },
      ],
    };
  },
};
