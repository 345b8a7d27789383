/** How hard a wave is, as the lab and the kit say it. */
import { type Input, type Point, sum } from "../sim/internal.ts";

export const RATING_PILOTS = ["novice", "regular", "expert"] as const;
/** Flights per pilot, each with a different seed. */
export const FLIGHTS = 10;

export interface Rating {
  verdict: "Gentle" | "Fair" | "Hard" | "Brutal";
  /** Mean hits per flight, and the number of flights with no hit. */
  pilots: { name: string; hits: number; unhurt: number }[];
  /** The oracle's flight on the first seed, up to its first hit, if any. */
  oracle: { unhurt: boolean; inputs: Input[] };
  /** A place where a plane that sits still and fires is never hit. The pilots do not look for one. */
  safeSpot?: Point;
  /** What the verdict leaves unsaid, a sentence each. */
  warnings: string[];
}

/** The fewest hits in ten flights for each verdict. Whole numbers, so that a mean on a border falls the right way. */
const VERDICTS = [
  ["Brutal", 30],
  ["Hard", 10],
  ["Fair", 2],
] as const;

/** `hits` has the hits of each flight. */
export const verdictOf = (hits: number[]): Rating["verdict"] =>
  VERDICTS.find(([, least]) => 10 * sum(hits) >= least * hits.length)?.[0] ?? "Gentle";
