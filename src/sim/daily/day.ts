/** What a date's Daily is. Its seed is the date, as in 20270301, and any other seed is taken for some date too. */

import { createRng, pick, random } from "../math/random.ts";
import type { Plane } from "../player/planes/index.ts";
import type { Twist } from "./twists/index.ts";

export interface Daily {
  twist: Twist;
  plane: Plane;
  /** Whose landscape and boss it has. */
  stage: number;
}

/**
 * What the days are dealt from. It is not all that the game has, because one more of anything would change the battle
 * of every date, past ones too. To bring something in, deal from a second deck from a date that is still to come.
 */
const DECK: { twists: Twist[]; planes: Plane[]; stages: number } = {
  twists: [
    "crosswind",
    "narrows",
    "blackout",
    "ring",
    "sniper",
    "swivel",
    "mirror",
    "tailgun",
    "bombardier",
    "glass",
    "revenge",
    "ricochet",
    "lodestone",
    "rammers",
    "minefield",
  ],
  planes: ["kestrel", "needle", "bison", "swift", "manta", "hydra"],
  stages: 5,
};

/** A date is written as 2027-03-01. */
export const seedOfDate = (date: string): number => Number(date.replaceAll("-", ""));

export const dateOfSeed = (seed: number): string => String(seed).replace(/^(\d{4})(\d\d)/, "$1-$2-");

/** Counts days in the Gregorian calendar. Years start in March here, which puts the leap day last. */
function dayNumber(seed: number): number {
  const date = seed >>> 0;
  const months = 12 * Math.floor(date / 10_000) + (Math.floor(date / 100) % 100) + 9;
  const year = Math.floor(months / 12) - 1;
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * (year + 2) + leapDays + Math.floor((153 * (months % 12) + 2) / 5) + (date % 100);
}

function shuffledTwists(round: number): Twist[] {
  const rng = createRng(round);
  const left = [...DECK.twists];
  return DECK.twists.flatMap(() => left.splice(Math.floor(random(rng) * left.length), 1));
}

/** Twists are dealt in rounds, each once a round. One that ended the last round and would begin this one waits a day. */
function twistOn(day: number): Twist {
  const round = Math.floor(day / DECK.twists.length);
  const twists = shuffledTwists(round);
  if (twists[0] === shuffledTwists(round - 1).at(-1)) twists.unshift(...twists.splice(1, 1));
  return twists[day % DECK.twists.length] as Twist;
}

export function dailyOf(seed: number): Daily {
  const day = dayNumber(seed);
  const rng = createRng(seed, day);
  return {
    twist: twistOn(day),
    plane: pick(rng, DECK.planes),
    stage: 1 + Math.floor(random(rng) * DECK.stages),
  };
}
