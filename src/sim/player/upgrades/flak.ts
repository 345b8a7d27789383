import { blast } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launcher } from "../launchers.ts";

const SHELL: Ammunition = { style: "shell", speed: 300, damage: 0.02, radius: 14 };
const BURST = { radius: 32, damage: 0.07 };

export const flak: UpgradeDefinition = {
  title: "Flak",
  summary: "Shells that burst among them.",
  icon: `
    .....#.....
    .#..###..#.
    ..#######..
    ###########
    ..#######..
    .#..###..#.
    .....#.....
    ...........
    ....###....
    ....###....
    ...#.#.#...`,
  deck: 2,
  most: 3,
  ...launcher(SHELL, 1.4, (picks) => fan(picks, 12)),
  hit(world, _stack, shot) {
    if (shot.style === SHELL.style) blast(world, shot, BURST.radius, BURST.damage);
  },
};
