import type { UpgradeDefinition } from "../hooks.ts";
import { isGunfire } from "../shots.ts";

/** The share of its damage that a shot keeps as it comes out of an enemy, for one pick, and what each further pick adds. */
const KEEPS = { first: 0.45, step: 0.1 };
/** What each pick adds to a shot that goes through everything already, from its first enemy on. */
const LANCE_GAIN = 0.2;

export const drill: UpgradeDefinition = {
  // Translators: The tool.
  title: "Drill",
  summary: "Shots bore on through planes.",
  icon: `
    .....#.....
    ....###....
    ...#####...
    .....#.....
    ###..#..###
    ###..#..###
    .....#.....
    ###..#..###
    ###..#..###
    .....#.....
    .....#.....`,
  deck: 1,
  most: 3,
  fired(_world, { picks }, shot) {
    shot.pierces = picks;
  },
  hit(_world, { picks }, shot) {
    if (shot.style === "piercing") shot.damage *= shot.pierced.length === 0 ? 1 + LANCE_GAIN * picks : 1;
    else if (isGunfire(shot)) shot.damage *= KEEPS.first + KEEPS.step * (picks - 1);
  },
};
