/** What an Arms Race keeps besides the rest of the world. */
import * as v from "valibot";
import { listUpTo, numberFrom, oneOf, wholeFrom } from "../validation.ts";
import type { World } from "../world.ts";
import { ALERTS } from "./alerts.ts";
import type { Breeding } from "./breeding/breed.ts";
import { LONGEST_TRACK } from "./breeding/flying.ts";
import { type Design, DesignSchema, ID } from "./breeding/genes.ts";
import { REASON_NAMES, type Reason } from "./breeding/reasons.ts";
import type { Draft } from "./draft.ts";
import { ROUTE_NAMES, type RouteName } from "./routes.ts";

/** Upgrades come in this many decks, which a career opens one by one. */
export const DECKS = 4;
export const POPULATION = 8;

/** How one design has done against the player in this round. */
export interface Result {
  design: number;
  sorties: number;
  pressure: number;
}

/** How a race stands, in terms that hold whatever the rules are. A checkpoint keeps this much. */
export interface RaceStanding {
  alert: number;
  deck: number;
  /** The stars towards the next draft, the drafts that stars have bought, and those that are owed besides. */
  stars: number;
  bought: number;
  owed: number;
  /** The last route that was taken, and the round that it was for. */
  route: { name: RouteName; round: number } | null;
  /** The designs that fly, the fittest first, and the round that they were bred for. */
  population: Design[];
  bredFor: number;
  /** Those that no longer fly, and that the population comes from. */
  ancestors: Design[];
  /** Why the population is as it is, and the id of the design that shows it best. */
  report: { reason: Reason; design: number };
  /** Where the plane has been in this round's fighting, as x and y by turns. */
  track: number[];
  /** The last round's track, coarsely, for the card between rounds. */
  flown: number[];
  results: Result[];
}

export interface Race extends RaceStanding {
  draft: Draft | null;
  breeding: Breeding | null;
  /** The id of the design that each of this round's bred squads, and each plane of theirs, was built to. */
  builtTo: Record<number, number>;
}

/** For the rules of a mode that always has one. */
export const raceOf = ({ race }: World): Race => race as Race;

const copyOf = (standing: RaceStanding): RaceStanding => ({
  ...standing,
  population: [...standing.population],
  ancestors: [...standing.ancestors],
  track: [...standing.track],
  results: standing.results.map((result) => ({ ...result })),
});

export const standingOf = ({ draft, breeding, builtTo, ...standing }: Race): RaceStanding => copyOf(standing);

export const raceFrom = (standing: RaceStanding): Race => ({
  ...copyOf(standing),
  draft: null,
  breeding: null,
  builtTo: {},
});

const COUNT = wholeFrom(0, 1e6);
const MOST_ANCESTORS = 200;

export const RaceStandingSchema: v.GenericSchema<unknown, RaceStanding> = v.object({
  alert: wholeFrom(1, ALERTS.length),
  deck: wholeFrom(1, DECKS),
  stars: COUNT,
  bought: COUNT,
  owed: COUNT,
  route: v.fallback(v.nullable(v.object({ name: oneOf(ROUTE_NAMES), round: COUNT })), null),
  population: listUpTo(POPULATION, "designs", DesignSchema, 1),
  bredFor: COUNT,
  ancestors: listUpTo(MOST_ANCESTORS, "designs", DesignSchema),
  report: v.object({ reason: v.fallback(oneOf(REASON_NAMES), "closest"), design: ID }),
  track: listUpTo(2 * LONGEST_TRACK, "numbers", numberFrom(0, 1000)),
  flown: v.fallback(listUpTo(2 * LONGEST_TRACK, "numbers", numberFrom(0, 1000)), []),
  results: listUpTo(
    POPULATION,
    "results",
    v.object({ design: ID, sorties: COUNT, pressure: numberFrom(0, 1e9) }),
  ),
});
