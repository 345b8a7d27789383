/** Whether the rival learns, and says only what is so. */
import { sum } from "../../src/sim/internal.ts";
import { DUELS, type Duel, type DuelSample, measureDuels } from "./duels.ts";
import type { Section } from "./section.ts";
import { marginOfDifference, mean, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

/** The oracle flies only the first so many seeds. */
const PROOF_SEEDS = 5;

type Flier = keyof DuelSample;

const fliersOf = (samples: DuelSample[]): Flier[] =>
  (Object.keys(samples[0] ?? {}) as Flier[]).filter((flier) => flier !== "oracle");

const duelsOf = (samples: DuelSample[], flier: Flier, index: number): Duel[] =>
  samples.flatMap((sample) => sample[flier].filter((_, at) => at % DUELS.length === index));

/** For each volley, whether it struck. */
const volleysOf = (duels: Duel[]): boolean[] =>
  duels.flatMap(({ volleys, strikes }) => Array.from({ length: volleys }, (_, index) => index < strikes));

function hitRates(
  samples: DuelSample[],
  flier: Flier,
): { first: number; last: number; noise: number; found: string } {
  const [first = [], last = []] = [0, DUELS.length - 1].map((index) =>
    volleysOf(duelsOf(samples, flier, index)),
  );
  const found = `${shareWithin(first, 1)}, then ${shareWithin(last, 1)}`;
  return {
    first: mean(first.map(Number)),
    last: mean(last.map(Number)),
    noise: marginOfDifference(first, last),
    found,
  };
}

function duelAimsOf(samples: DuelSample[]): Aim[] {
  const none = hitRates(samples, "none");
  const habits = fliersOf(samples)
    .filter((flier) => flier !== "none")
    .map((flier) => ({ flier, ...hitRates(samples, flier) }));
  const claimsOn = (flier: Flier): string[] =>
    samples.flatMap((each) => each[flier].flatMap(({ claims }) => claims));
  const truths = fliersOf(samples).flatMap((flier) => claimsOn(flier).map((claim) => claim === flier));
  const lengths = DUELS.map((_, index) =>
    mean(duelsOf(samples, "none", index).map(({ seconds }) => seconds)),
  );
  const proofs = samples.flatMap(({ oracle }) => oracle);
  const clean = proofs.filter(({ beaten, strikes }) => beaten && strikes === 0);
  return [
    {
      aim: "Against each habit, the rival's hit rate at least doubles from the first duel to the third",
      found: habits.map(({ flier, first, last }) => `${flier} ${(last / first).toFixed(1)} times`).join(", "),
      met: habits.every(({ first, last }) => last > 0 && last >= 2 * first),
    },
    {
      aim: "Against the regular pilot it does not rise, beyond the 95% margin of the difference",
      found: none.found,
      met: none.last - none.first <= none.noise,
    },
    {
      aim: "It claims no habit of the regular pilot",
      found: `${claimsOn("none").length} claims`,
      met: claimsOn("none").length === 0,
    },
    {
      aim: "At least 90% of its claims name the very habit that the pilot was given",
      found: `${shareWithin(truths)} of ${truths.length}`,
      met: mean(truths.map(Number)) >= 0.9,
    },
    {
      aim: "The regular pilot's duels last 15–25 s on average",
      found: `${lengths.map((seconds) => seconds.toFixed(1)).join(", ")} s`,
      met: lengths.every((seconds) => seconds >= 15 && seconds <= 25),
    },
    {
      aim: "The oracle beats it unhurt, both when it knows nothing and when it is sure of every habit",
      found: `${clean.length} of ${proofs.length} duels`,
      met: clean.length === proofs.length,
    },
  ];
}

const duelTable = (samples: DuelSample[]): string =>
  table(
    [
      "Habit",
      ...DUELS.map((_, index) => `Volleys that hit, duel ${index + 1}`),
      "Runs with it named",
      "Duels won",
    ],
    fliersOf(samples).map((flier) => [
      flier,
      ...DUELS.map((_, index) => shareWithin(volleysOf(duelsOf(samples, flier, index)), 1)),
      String(sum(samples.map((each) => Number(each[flier].some(({ claims }) => claims.includes(flier)))))),
      shareWithin(samples.flatMap((each) => each[flier].map(({ beaten }) => beaten))),
    ]),
  );

export const rival: Section<DuelSample> = {
  name: "rival",
  measure: (seed) => measureDuels(seed, seed <= PROOF_SEEDS),
  report: (samples) => ({ tables: [duelTable(samples)], aims: duelAimsOf(samples) }),
};
