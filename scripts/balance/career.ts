/** A career of the regular pilot, who always takes the goal that the title and the results offer. */
import { optionsForGoal, worldOptions } from "../../src/app/run-options.ts";
import { nextGoal } from "../../src/career/goals.ts";
import { withProgress } from "../../src/career/progress.ts";
import { meritOf, promotionsOf, RANKS, rankOf, withRankTakenUp } from "../../src/career/ranks.ts";
import { totalsIn, withTotals } from "../../src/career/totals.ts";
import { describe } from "../../src/career/unlocks.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { EMPTY_SAVE, type Save } from "../../src/save/save.ts";
import { createWorld, inEnglish } from "../../src/sim/internal.ts";
import { flyOut } from "./runs.ts";
import type { Section } from "./section.ts";
import { mean } from "./statistics.ts";
import { table } from "./tables.ts";

/** A career costs as much as six campaigns, so only the first seeds fly one. */
const CAREERS = 8;
const MINUTES = { first: 5, between: 20, planesAndModules: 90, all: 130 };

interface Flight {
  /** A mission's stage, or another mode's name. */
  place: number | string;
  /** The minutes flown, the merit and the ranks gained, by its end. */
  until: number;
  merit: number;
  ranks: number[];
}

const OPENING_RANKS = RANKS.filter(({ opens }) => opens.length > 0);
const hasAll = (save: Save): boolean => OPENING_RANKS.every(({ number }) => number <= rankOf(save).number);

function flyCareer(seed: number): Flight[] {
  const flights: Flight[] = [];
  let save: Save = { ...EMPTY_SAVE, device: "pilot" };
  for (
    let until = 0, goal = nextGoal(save);
    goal && until < MINUTES.all && !hasAll(save);
    goal = nextGoal(save)
  ) {
    const { paint: _, ...options } = optionsForGoal(goal);
    const { mode, stage } = goal.flight;
    const settings = { ...save.settings, mission: stage ?? save.settings.mission };
    const flightSeed = 1000 * seed + flights.length;
    const world = createWorld({ ...worldOptions(options, settings), seed: flightSeed, rival: save.rival });
    until += flyOut(world, createPilot("regular", flightSeed)).minutes;
    const before = { ...withRankTakenUp(save), settings, rival: world.rival };
    save = withProgress(withTotals(before, {}, totalsIn(world)), world);
    const ranks = promotionsOf(save).map(({ number }) => number);
    flights.push({ place: stage ?? mode, until, merit: meritOf(save), ranks });
  }
  return flights;
}

/** The waits for something to open. Things open at a flight's end, and the last flight ends the last wait. */
function waitsIn(flights: Flight[]): number[] {
  const times = flights.filter(({ ranks }, index) => ranks.length > 0 || index === flights.length - 1);
  return times.map(({ until }, index) => until - (times[index - 1]?.until ?? 0));
}

const repeatsIn = (flights: Flight[]): number =>
  flights.filter(({ place }, index) => place === flights[index - 1]?.place).length;

function openingsTable(careers: Flight[][]): string {
  const rows = OPENING_RANKS.map(({ number, title, merit, opens }) => {
    const times = careers.flatMap(
      (flights) => flights.find(({ ranks }) => ranks.includes(number))?.until ?? [],
    );
    const minute = times.length === careers.length ? mean(times).toFixed(0) : `about ${MINUTES.all} or later`;
    return [
      inEnglish(title),
      String(merit),
      opens.map((each) => inEnglish(describe(each).title)).join(", "),
      minute,
    ];
  });
  return table(["Rank", "Merit", "Opens", "Mean minute"], rows);
}

export const career: Section<Flight[]> = {
  name: "career",
  measure: (seed) => (seed <= CAREERS ? flyCareer(seed) : []),
  report(samples) {
    const careers = samples.slice(0, CAREERS);
    const waits = careers.map(waitsIn);
    const first = Math.max(...waits.map(([wait = MINUTES.all]) => wait));
    const longest = Math.max(...waits.flat());
    const repeats = Math.max(...careers.map(repeatsIn));
    const lengths = careers.map((flights) => flights.at(-1)?.until ?? MINUTES.all);
    const worst = `at worst, in ${careers.length} careers`;
    return {
      tables: [openingsTable(careers)],
      aims: [
        {
          aim: `Something opens in the first ${MINUTES.first} minutes`,
          found: `${first.toFixed(1)} min ${worst}`,
          met: first <= MINUTES.first,
        },
        {
          aim: `Then at least every ${MINUTES.between} minutes, until all is open`,
          found: `${longest.toFixed(1)} min ${worst}`,
          met: longest <= MINUTES.between,
        },
        {
          aim: `All planes and modules are open within ${MINUTES.planesAndModules} minutes`,
          found: `${mean(lengths).toFixed(0)} min on average, and ${Math.max(...lengths).toFixed(0)} ${worst}`,
          met: Math.max(...lengths) <= MINUTES.planesAndModules,
        },
        { aim: "No stage is flown twice running", found: `${repeats} times ${worst}`, met: repeats === 0 },
      ],
    };
  },
};
