/** The ways on from one round to the next. A fork offers two of them. */
import { createRng, pick } from "../math/random.ts";
import { awardLife } from "../player/score.ts";
import type { Side, Signpost } from "../set-pieces/routes.ts";
import type { World } from "../world.ts";
import type { Race } from "./race.ts";

interface RouteDefinition extends Signpost {
  /** What taking it does at once. The rest ask `isOnRoute` as the round goes on. */
  taken?(world: World, race: Race): void;
  /** It is no use on the way to a nemesis. */
  notLast?: boolean;
}

const BY_NAME = {
  armoury: {
    title: "Armoury",
    hint: "A free draft, now.",
    gives: "power",
    taken: (_world, race) => race.owed++,
  },
  depot: { title: "Depot", hint: "A spare plane.", gives: "repair", taken: awardLife },
  convoy: { title: "Convoy", hint: "Twice the small fry, and their stars.", gives: "wingman" },
  raid: {
    // Translators: The player raids the enemy.
    title: "Raid",
    hint: "Wipe out their two fittest designs.",
    gives: "bomb",
    taken(_world, { ancestors, population }) {
      if (population.length > 2) ancestors.push(...population.splice(0, 2));
    },
    notLast: true,
  },
  // Translators: Radio silence.
  radioSilence: { title: "Silence", hint: "They learn nothing this round.", gives: "shield", notLast: true },
  // Translators: A side route.
  backWay: { title: "Back way", hint: "A smaller boss, for fewer points.", gives: "bomb", notLast: true },
} satisfies Record<string, RouteDefinition>;

export type RouteName = keyof typeof BY_NAME;

export const ROUTES: Record<RouteName, RouteDefinition> = BY_NAME;

export const ROUTE_NAMES = Object.keys(ROUTES) as RouteName[];

export const isOnRoute = ({ race, stage }: World, name: RouteName): boolean =>
  race?.route?.name === name && race.route.round === stage;

/** They go by the seed alone, so a friend who takes up the challenge is offered the same. */
export function routesOffered({ seed, stage }: World, isLast: boolean): Record<Side, RouteName> {
  const rng = createRng(seed, stage, ROUTE_NAMES.length);
  const open = ROUTE_NAMES.filter((name) => !(isLast && ROUTES[name].notLast));
  const left = pick(rng, open);
  const others = open.filter((name) => name !== left);
  return { left, right: pick(rng, others) };
}

export function signpostOf(name: RouteName): Signpost {
  const { title, hint, gives } = ROUTES[name];
  return { title, hint, gives };
}
