/** Whether the Arms Race's drafts matter: whole runs, what their builds come to, and builds that try to cheat. */
import { marginOf } from "../../src/cli/statistics.ts";
import { draftsFor } from "../../src/pilots/drafts.ts";
import type { Pilot } from "../../src/pilots/index.ts";
import { stepTowards } from "../../src/pilots/pilot.ts";
import {
  COMBINATIONS,
  type Combination,
  combinationsOf,
  createWorld,
  KEY_STEP,
  START,
  sum,
  ticks,
  type Upgrade,
  WIDTH,
} from "../../src/sim/internal.ts";
import {
  type DraftedRun,
  drafting,
  type Firing,
  flyRound,
  flyRun,
  type Round,
  sharedPicks,
} from "./builds.ts";
import { flyOut, hitsAMinute } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, percent, shareWithin } from "./statistics.ts";
import { table } from "./tables.ts";

/** Builds are set against each other in this round, with so many picks. */
const LATE = { round: 5, picks: 13 };
/** Every card that stops a bullet, freezes a plane or gives a bomb, in a build of that size. */
const TURTLE: Upgrade[] = [
  "deflector",
  "deflector",
  "riposte",
  "halo",
  "halo",
  "bombBay",
  "bombBay",
  "aftershock",
  "pulse",
  "pulse",
  "pulse",
  "vortex",
  "frost",
];
/** Builds that share no more than this are unlike. */
const UNLIKE = 1 / 3;
const SWEEP_TICKS = ticks(1.5);

/** Each looks at nothing but the cards, and drafts for the combination that suits it. */
const BLIND: Record<string, { wants: Combination; xAt(tick: number): number }> = {
  still: { wants: "lattice", xAt: () => START.x },
  sweeping: { wants: "storm", xAt: (tick) => (Math.floor(tick / SWEEP_TICKS) % 2) * WIDTH },
};

function blindWins(seed: number): boolean[] {
  return Object.values(BLIND).map(({ wants, xAt }) => {
    const chooser = drafting(seed, draftsFor(wants, seed));
    const pilot: Pilot = (world) => {
      if (world.offers.length > 0) return chooser(world);
      const { x, y } = stepTowards(world.player, { x: xAt(world.tick), y: START.y }, KEY_STEP);
      return { dx: x, dy: y, fire: true, bomb: false };
    };
    return flyOut(createWorld({ mode: "arms-race", level: "normal", seed }), pilot).won;
  });
}

interface Sample {
  random: DraftedRun;
  planned: DraftedRun;
  rounds: Record<"bare" | "random" | "planned" | "turtle", Round>;
  blind: boolean[];
}

function measure(seed: number): Sample {
  const wanted = COMBINATIONS[seed % COMBINATIONS.length] as Combination;
  const random = flyRun(seed, drafting(seed));
  const planned = flyRun(seed, drafting(seed, draftsFor(wanted, seed)));
  const late = (build: Upgrade[]): Round =>
    flyRound(seed, LATE.round, build.slice(0, LATE.picks), drafting(seed));
  const rounds = {
    bare: late([]),
    random: late(random.upgrades),
    planned: late(planned.upgrades),
    turtle: late(TURTLE),
  };
  return { random, planned, rounds, blind: blindWins(seed) };
}

const rateOf = (all: Firing[]): number =>
  sum(all.map(({ damage }) => damage)) / sum(all.map(({ seconds }) => seconds));

const runRow = (title: string, runs: DraftedRun[]): string[] => [
  title,
  shareWithin(runs.map(({ won }) => won)),
  ...[
    runs.map(({ hits }) => hits),
    runs.map(({ minutes }) => minutes),
    runs.map(({ upgrades }) => upgrades.length),
    runs.map(({ upgrades }) => combinationsOf(upgrades).length),
  ].map((values) => meanWithin(values, 1)),
];

/** Over every pair of these runs. */
const meanShared = (runs: DraftedRun[]): number =>
  mean(
    runs.flatMap((one, index) =>
      runs.slice(0, index).map((other) => sharedPicks(one.upgrades, other.upgrades)),
    ),
  );

/** Takes each winner in turn, if it is unlike all that it has taken. */
function countUnlikeWinners(runs: DraftedRun[]): number {
  const unlike: Upgrade[][] = [];
  for (const { won, upgrades } of runs)
    if (won && unlike.every((other) => sharedPicks(upgrades, other) <= UNLIKE)) unlike.push(upgrades);
  return unlike.length;
}

export const drafts: Section<Sample> = {
  name: "drafts",
  measure,
  report(samples) {
    const random = samples.map((sample) => sample.random);
    const planned = samples.map((sample) => sample.planned);
    const runs = [...random, ...planned];
    const figuresOf = (build: keyof Sample["rounds"]): Record<"waves" | "boss" | "hits", number> => {
      const rounds = samples.map((sample) => sample.rounds[build]);
      return {
        waves: rateOf(rounds.map(({ waves }) => waves)),
        boss: rateOf(rounds.map(({ boss }) => boss)),
        hits: hitsAMinute(
          rounds.map(({ hits, waves, boss }) => ({ hits, minutes: (waves.seconds + boss.seconds) / 60 })),
        ),
      };
    };
    const bare = figuresOf("bare");
    const powerRow = (title: string, build: keyof Sample["rounds"]): string[] => {
      const { waves, boss, hits } = figuresOf(build);
      return [
        title,
        `${(waves / bare.waves).toFixed(1)}×`,
        `${(boss / bare.boss).toFixed(1)}×`,
        hits.toFixed(1),
      ];
    };
    const fewest = Math.min(...runs.map(({ upgrades }) => upgrades.length));
    const shared = [random, planned].map(meanShared) as [number, number];
    const saved = samples.map((sample) => sample.random.hits - sample.planned.hits);
    const unlike = countUnlikeWinners(runs);
    const blind = samples.flatMap((sample) => sample.blind).filter(Boolean).length;
    return {
      tables: [
        table(
          ["Drafting", "Won", "Hits", "Minutes", "Picks", "Combinations"],
          [runRow("At random", random), runRow("For a combination", planned)],
        ),
        table(
          [
            `${LATE.picks} picks, in round ${LATE.round}`,
            "Damage to waves",
            "Damage at the boss",
            "Hits a minute",
          ],
          [
            powerRow("None", "bare"),
            powerRow("At random", "random"),
            powerRow("For a combination", "planned"),
            powerRow("All for defence", "turtle"),
          ],
        ),
      ],
      aims: [
        { aim: "A whole run has at least 10 picks", found: `${fewest} at the fewest`, met: fewest >= 10 },
        {
          aim: "Two runs share at most half their picks",
          found: `On average, ${percent(shared[0])} at random and ${percent(shared[1])} for a combination`,
          met: Math.max(...shared) <= 0.5,
        },
        {
          aim: "Drafting for a combination clearly beats drafting at random",
          found: `${meanWithin(saved, 1)} fewer hits a run`,
          met: mean(saved) > marginOf(saved),
        },
        {
          aim: "At least five winning builds share no more than a third, each with each",
          found: String(unlike),
          met: unlike >= 5,
        },
        {
          aim: "A blind pilot that drafts well, still or sweeping, never wins",
          found: `${blind} wins`,
          met: blind === 0,
        },
      ],
    };
  },
};
