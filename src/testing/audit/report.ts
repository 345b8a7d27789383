/** What an audit finds, as plain data. */
import type { Routine } from "../../pilots/routine.ts";
import type { Point } from "../../sim/internal.ts";
import type { FlightPlan } from "../plan.ts";

export interface Finding {
  /** In whole sentences. */
  description: string;
  flight: FlightPlan;
}

/** A place where a plane sat still and fired. */
export interface Seat extends Point {
  /** How long it lasted: until its first hit or, in a stage or the campaign, until it had no lives left. */
  seconds: number;
  /** Nothing touched it, on any seed that was tried. */
  safe: boolean;
  flight: FlightPlan;
}

export type SafeSpot = Point & Pick<Finding, "flight">;

/** A way of flying that was tried on seeds that the search had not seen. */
export interface Attempt extends Finding {
  /** `still` sits in one place, `blind` never looks at the screen, and `cheeky` looks at the enemies but at no bullet. */
  kind: "still" | "blind" | "cheeky";
  routine: Routine;
  /** It got through on `wins` of `trials` seeds. */
  wins: number;
  trials: number;
  /** The furthest stage that it reached on any of them. */
  stage: number;
}

export type Exploit = Attempt;

export interface AuditReport {
  /** It is beatable, and has no safe spot and no exploit. */
  passed: boolean;
  /** A flight was found that gets to the end untouched. True if that was not checked. */
  beatable: boolean;
  /** That flight, or else the oracle's up to where it failed. Null if that was not checked. */
  oracle: Finding | null;
  /** The safe seats of the heat map or, if it has none, one that was found between them. */
  safeSpots: SafeSpot[];
  /** Rows of seats, from the top. Empty if they were not checked. */
  heatMap: Seat[][];
  /** At most one of each kind from the search, after any of the given `routines` that got through. */
  exploits: Exploit[];
  /** The best of each kind that fell short. */
  nearest: Attempt[];
  /** How many flights were flown. */
  flights: number;
}
