/** What upgrades make together. A list of upgrades settles its combinations, so no save need keep those of a run. */
import type { CombinationDefinition } from "../hooks.ts";
import type { Upgrade } from "../upgrades/index.ts";
import { airRaid } from "./air-raid.ts";
import { blackHole } from "./black-hole.ts";
import { carousel } from "./carousel.ts";
import { dragon } from "./dragon.ts";
import { hive } from "./hive.ts";
import { lattice } from "./lattice.ts";
import { meteors } from "./meteors.ts";
import { parry } from "./parry.ts";
import { phalanx } from "./phalanx.ts";
import { shatter } from "./shatter.ts";
import { storm } from "./storm.ts";
import { thunderclap } from "./thunderclap.ts";
import { tripwire } from "./tripwire.ts";

const BY_NAME = {
  hive,
  lattice,
  carousel,
  storm,
  shatter,
  parry,
  dragon,
  thunderclap,
  meteors,
  tripwire,
  phalanx,
  airRaid,
  blackHole,
};

export type Combination = keyof typeof BY_NAME;

/** Every combination, in the order of the field guide. */
export const COMBINATION_RULES: Record<Combination, CombinationDefinition> = BY_NAME;

export const COMBINATIONS = Object.keys(COMBINATION_RULES) as Combination[];

/** The combinations that these upgrades form. */
export const combinationsOf = (upgrades: readonly Upgrade[]): Combination[] =>
  COMBINATIONS.filter((each) => COMBINATION_RULES[each].needs.every((need) => upgrades.includes(need)));

/** The combinations that a card would bring a plane with these upgrades nearer to, or complete. */
export const ledToBy = (upgrades: readonly Upgrade[], name: Upgrade): Combination[] =>
  upgrades.includes(name) ? [] : COMBINATIONS.filter((each) => COMBINATION_RULES[each].needs.includes(name));

/** The combinations that a card would complete. There may be two. */
export const completedBy = (upgrades: readonly Upgrade[], name: Upgrade): Combination[] =>
  ledToBy(upgrades, name).filter((each) =>
    COMBINATION_RULES[each].needs.every((need) => need === name || upgrades.includes(need)),
  );
