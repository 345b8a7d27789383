import type { UpgradeDefinition } from "../hooks.ts";
import { isGunfire } from "../shots.ts";

/** For each pick, the share that a shot's damage grows by as it comes out of its first enemy. */
const GAIN = 0.3;

export const drill: UpgradeDefinition = {
  title: "Drill",
  summary: "Shots bore through and gain power.",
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
    if (isGunfire(shot) && shot.pierced.length === 0) shot.damage *= 1 + GAIN * picks;
  },
};
