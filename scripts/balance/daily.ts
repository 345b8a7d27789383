/** How long each date's Daily lasts, how hard each twist is, and whether it can be flown unhurt. */

import { addDays } from "../../src/career/calendar.ts";
import { createPilot } from "../../src/pilots/index.ts";
import {
  createWorld,
  dailyOptions,
  perTick,
  range,
  step,
  TWIST_RULES,
  TWISTS,
  type Twist,
  type World,
} from "../../src/sim/internal.ts";
import type { Section } from "./section.ts";
import { mean, meanWithin, percent, shareWithin } from "./statistics.ts";
import { type Aim, table } from "./tables.ts";

/** Each seed flies the dates after those of the seed before, so 46 seeds cover a year. */
const DATES_A_SEED = 8;
const FIRST_DATE = "2027-01-01";
const SPARE_LIVES = 99;
/** The share of each twist's Dailies that should be finished. */
const FINISHED = { least: 0.35, most: 0.85 };

interface Flight {
  twist: Twist;
  seconds: number;
  hits: number;
  /** Whether it needed none of the spare lives. */
  finished: boolean;
  bossDown: boolean;
}

interface Sample {
  flights: Flight[];
  proof: { twist: Twist; fault: string | null };
}

const dateOf = (day: number): string => addDays(FIRST_DATE, day);
const worldOn = (day: number): World => createWorld(dailyOptions(dateOf(day)));

/** Spare lives take the pilot to the finish on every date, so that every date is timed. */
function fly(day: number): Flight {
  const world = worldOn(day);
  const pilot = createPilot("regular", day);
  const { player } = world;
  player.lives += SPARE_LIVES;
  while (world.status === "playing") step(world, pilot(world));
  return {
    twist: world.twist as Twist,
    seconds: perTick(world.tick),
    hits: player.hits,
    finished: player.lives > SPARE_LIVES,
    bossDown: world.progress.bossDown,
  };
}

/** The oracle flies the first Daily from a day on that has this twist. */
function faultIn(twist: Twist, day: number): string | null {
  const world = worldOn(day);
  if (world.twist !== twist) return faultIn(twist, day + 1);
  const pilot = createPilot("oracle", day);
  while (world.status === "playing") {
    step(world, pilot(world));
    const strike = world.events.find((event) => event.type === "struck");
    if (strike) return `${twist} on ${dateOf(day)}: struck by ${strike.by} at tick ${world.tick}`;
  }
  return null;
}

function measure(seed: number): Sample {
  const first = (seed - 1) * DATES_A_SEED;
  const twist = TWISTS[seed % TWISTS.length] as Twist;
  return {
    flights: range(DATES_A_SEED).map((day) => fly(first + day)),
    proof: { twist, fault: faultIn(twist, first) },
  };
}

function evennessOf(flights: Flight[]): Aim {
  const shares = TWISTS.map((twist) => flights.filter((flight) => flight.twist === twist))
    .filter((flown) => flown.length > 0)
    .map((flown) => mean(flown.map(({ finished }) => Number(finished))));
  const [least, most] = [Math.min(...shares), Math.max(...shares)];
  return {
    aim: `Each twist is finished ${percent(FINISHED.least)} to ${percent(FINISHED.most)} of the time`,
    found: `${percent(least)} to ${percent(most)}`,
    met: least >= FINISHED.least && most <= FINISHED.most,
  };
}

function aimsOf(flights: Flight[], proofs: Sample["proof"][]): Aim[] {
  const seconds = flights.map((flight) => flight.seconds);
  const [shortest, longest] = [Math.min(...seconds), Math.max(...seconds)];
  const repeats = flights.filter(({ twist }, day) => twist === flights[day - 1]?.twist).length;
  const faults = proofs.flatMap(({ fault }) => fault ?? []);
  const proved = new Set(proofs.map(({ twist }) => twist)).size;
  return [
    evennessOf(flights),
    {
      aim: "Every Daily reaches its finish in 2 to 5 minutes",
      found: `${Math.round(shortest)}–${Math.round(longest)} s, on ${flights.length} dates`,
      met: shortest >= 120 && longest <= 300,
    },
    { aim: "No two days running share a twist", found: `${repeats} do`, met: repeats === 0 },
    {
      aim: "The oracle finishes a sample of each twist unhurt",
      found: faults.join("; ") || `${proofs.length} Dailies, of ${proved} twists`,
      met: faults.length === 0,
    },
  ];
}

function rowOf(twist: Twist, flights: Flight[]): string[] {
  const of = <Name extends keyof Flight>(name: Name): Flight[Name][] => flights.map((flight) => flight[name]);
  return [
    TWIST_RULES[twist].title,
    String(flights.length),
    meanWithin(of("seconds"), 0),
    meanWithin(of("hits"), 1),
    shareWithin(of("finished")),
    shareWithin(of("bossDown")),
  ];
}

export const daily: Section<Sample> = {
  name: "daily",
  measure,
  report(samples) {
    const flights = samples.flatMap((sample) => sample.flights);
    const rows = TWISTS.flatMap((twist) => {
      const flown = flights.filter((flight) => flight.twist === twist);
      return flown.length > 1 ? [rowOf(twist, flown)] : [];
    });
    const proofs = samples.map(({ proof }) => proof);
    return {
      tables: [table(["Twist", "Dates", "Seconds", "Hits", "Finished", "Boss shot down"], rows)],
      aims: aimsOf(flights, proofs),
    };
  },
};
