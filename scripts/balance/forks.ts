/** How much the two ways through each stage differ in what is met, and how little in length and danger. */
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, perTick, SIDES, type Side, STAGES, step } from "../../src/sim/internal.ts";
import type { Section } from "./section.ts";
import { mean, percent } from "./statistics.ts";
import { table } from "./tables.ts";

const MOST_SHARED = 0.7;

interface Way {
  /** The names of the waves flown, and of the boss. */
  waves: string[];
  seconds: number;
  hits: number;
}

/** For each stage, each of `SIDES`. */
type Sample = Way[][];

function flyToBoss(seed: number, stage: number, side: Side): Way {
  const world = createWorld({
    ...{ seed, stage, mode: "mission", level: "normal", adaptive: false },
    lineup: { fixed: true, waveThreats: [], forks: [[stage, side]] },
  });
  world.player.lives = 99;
  const pilot = createPilot("regular", seed);
  const waves = [world.progress.boss];
  while (world.progress.phase !== "warning") {
    step(world, pilot(world));
    for (const event of world.events) if (event.type === "wave") waves.push(event.name);
  }
  return { waves, seconds: perTick(world.tick), hits: world.player.hits };
}

function sharedIn(sample: Sample): number {
  const [left = [], right = []] = SIDES.map((_, side) => sample.flatMap((ways) => ways[side]?.waves ?? []));
  return left.filter((name) => right.includes(name)).length / left.length;
}

export const forks: Section<Sample> = {
  name: "forks",
  measure: (seed) => STAGES.map((_, index) => SIDES.map((side) => flyToBoss(seed, index + 1, side))),
  report(samples) {
    const stages = STAGES.map(({ signposts }, index) =>
      SIDES.map((side, which) => {
        const flights = samples.flatMap((sample) => sample[index]?.[which] ?? []);
        return {
          title: signposts?.[side].title ?? side,
          seconds: mean(flights.map(({ seconds }) => seconds)),
          hits: mean(flights.map(({ hits }) => hits)),
        };
      }),
    );
    const shared = Math.max(...samples.map(sharedIn));
    const rows = stages.map((ways, index) => [
      String(index + 1),
      ...ways.flatMap(({ title, seconds, hits }) => [title, seconds.toFixed(0), hits.toFixed(1)]),
    ]);
    return {
      tables: [table(["Stage", "Left", "Seconds", "Hits", "Right", "Seconds", "Hits"], rows)],
      aims: [
        {
          aim: `Two campaigns by different forks share at most ${percent(MOST_SHARED)} of their waves`,
          found: `${percent(shared)} at most`,
          met: shared <= MOST_SHARED,
        },
      ],
    };
  },
};
