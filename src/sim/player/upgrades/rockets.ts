import { ticks } from "../../field.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launcher } from "../launchers.ts";

export const ROCKET: Ammunition = { style: "rocket", speed: 300, damage: 0.06, left: ticks(2.5) };

export const rockets: UpgradeDefinition = {
  title: "Rockets",
  summary: "Rockets that find their own way.",
  icon: `
    ..#.....#..
    .###...###.
    .###...###.
    .###...###.
    .###...###.
    .###...###.
    #####.#####
    #.#.#.#.#.#
    ...........
    ..#.....#..
    ..#.....#..`,
  deck: 1,
  most: 3,
  ...launcher(ROCKET, 2, (picks) => fan(2 * picks, 110 / picks)),
};
