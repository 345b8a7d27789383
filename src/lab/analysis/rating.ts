import { type Input, sum } from "../../sim/internal.ts";

export const RATING_PILOTS = ["novice", "regular", "expert"] as const;
/** Flights per pilot, each with a different seed. */
export const FLIGHTS = 10;

export interface Rating {
  /** Mean hits per flight, and the number of flights with no hit. */
  pilots: { name: string; hits: number; unhurt: number }[];
  /** The oracle's flight on the scene's seed, up to its first hit, if any. */
  oracle: { unhurt: boolean; inputs: Input[] };
}

/** The minimum hits per flight for each verdict, averaged over the pilots. */
const VERDICTS = { Brutal: 3, Hard: 1, Fair: 0.2 };

export function verdictOf({ pilots }: Pick<Rating, "pilots">): string {
  const mean = sum(pilots.map(({ hits }) => hits)) / pilots.length;
  return Object.entries(VERDICTS).find(([, least]) => mean >= least)?.[0] ?? "Gentle";
}
