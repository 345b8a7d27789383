import type { Feat } from "../ai/index.ts";

/** The points for outwitting a simple mind. This one number sets outwitting's share of a score. */
const OUTWIT_POINTS = 1000;

/** The pay-off for outwitting a mind, `worth` so many simple ones. */
export const outwitting = (name: string, title: string, worth = 1): Feat => ({
  name,
  title,
  points: worth * OUTWIT_POINTS,
});
