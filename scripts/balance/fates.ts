/** Whether the last fight is about as hard with Vixen spared as with her shot down, and no longer than without her. */
import { createPilot } from "../../src/pilots/index.ts";
import { FATES, vixensFate } from "../../src/sim/content/rival/defeat.ts";
import { createWorld, perTick, STAGES, step } from "../../src/sim/internal.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, percent } from "./statistics.ts";
import { table } from "./tables.ts";

const PILOTS = ["novice", "regular"] as const;
/** The first is the fight as Practice and Boss Rush have it. */
const FIGHTS = ["", ...FATES];
const MOST_APART = 0.15;

interface Fight {
  seconds: number;
  hits: number;
}

/** For each of `PILOTS`, each of `FIGHTS`. */
type Sample = Fight[][];

function lastFight(seed: number, name: string, fate: string): Fight {
  const world = createWorld({ seed, level: "normal", adaptive: false, stage: STAGES.length, boss: true });
  world.player.lives = 99;
  vixensFate.set(world, { fate });
  const pilot = createPilot(name, seed);
  while (world.progress.phase !== "tally") step(world, pilot(world));
  return { seconds: perTick(world.tick), hits: world.player.hits };
}

export const fates: Section<Sample> = {
  name: "fates",
  measure: (seed) => PILOTS.map((name) => FIGHTS.map((fate) => lastFight(seed, name, fate))),
  report(samples) {
    const figures = (pilot: number, figure: keyof Fight): number[][] =>
      FIGHTS.map((_, fight) => samples.flatMap((sample) => sample[pilot]?.[fight]?.[figure] ?? []));
    const rows = PILOTS.flatMap((name, pilot) =>
      (["seconds", "hits"] as const).map((figure) => [
        `${name}, ${figure}`,
        ...figures(pilot, figure).map((values) => meanWithin(values, 1)),
      ]),
    );
    const means = (figure: keyof Fight): number[][] =>
      PILOTS.map((_, pilot) => figures(pilot, figure).map(mean));
    const apart = Math.max(
      ...means("hits").map(([, one = 0, other = 0]) => Math.max(one / other, other / one) - 1),
    );
    const longest = Math.max(...means("seconds").map(([plain = 0, ...rest]) => Math.max(...rest) / plain));
    return {
      tables: [table(["Pilot", "Without her", "Spared", "Shot down"], rows)],
      aims: [
        {
          aim: `The two fights' hits are within ${percent(MOST_APART)} of each other`,
          found: `${percent(apart)} at most`,
          met: apart <= MOST_APART,
        },
        {
          aim: "Neither is longer than the fight without her",
          found: `${percent(longest)} of it at most`,
          met: longest <= 1,
        },
      ],
    };
  },
};
