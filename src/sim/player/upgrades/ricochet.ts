import { WIDTH } from "../../field.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launcher, shotsOf } from "../launchers.ts";

const DISC: Ammunition = { style: "disc", speed: 330, damage: 0.026, radius: 6, pierces: 1 };

export const ricochet: UpgradeDefinition = {
  title: "Ricochet",
  summary: "Discs bounce off the sides.",
  icon: `
    #....####..
    #......##..
    #.....#.#..
    #....#..#..
    #...#......
    #.##.......
    #...#......
    #....#.....
    #.....#....
    #......##..
    #......##..`,
  deck: 1,
  most: 3,
  ...launcher(DISC, 0.6, (picks) => fan(2 * picks, 130 / (2 * picks))),
  shotsMoved(world) {
    for (const disc of shotsOf(world, DISC))
      if (disc.vx < 0 ? disc.x < 0 : disc.x > WIDTH) disc.vx = -disc.vx;
  },
};
