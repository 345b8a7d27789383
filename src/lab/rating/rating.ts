import { sum } from "../../sim/math/lists.ts";
import type { Input } from "../../sim/world.ts";

export const JUDGES = ["novice", "regular", "expert"] as const;
/** How often each flies the scene, on a new seed each time. */
export const FLIGHTS = 10;

export interface Rating {
  /** The mean hits taken in a flight, and the flights with none. */
  pilots: { name: string; hits: number; unhurt: number }[];
  /** Its flight on the scene's own seed, up to its first hit if it took one. */
  oracle: { unhurt: boolean; inputs: Input[] };
}

/** Each word holds from this many hits a flight, averaged over the pilots. */
const VERDICTS = { Brutal: 3, Hard: 1, Fair: 0.2 };

export function verdictOf({ pilots }: Pick<Rating, "pilots">): string {
  const mean = sum(pilots.map(({ hits }) => hits)) / pilots.length;
  return Object.entries(VERDICTS).find(([, least]) => mean >= least)?.[0] ?? "Gentle";
}
