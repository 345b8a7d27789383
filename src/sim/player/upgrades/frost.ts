import { ticks } from "../../field.ts";
import { radians } from "../../math/trig.ts";
import { isLight } from "../companions.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, fan, launcher, rackOf } from "../launchers.ts";

export const ICICLE: Ammunition = {
  style: "ice",
  speed: 360,
  damage: 0.085,
  size: 1,
  radius: 5,
  turn: radians(2),
};
const FROZEN_TICKS = ticks(1.2);

export const frost: UpgradeDefinition = {
  title: "Frost",
  summary: "Icicles freeze small planes.",
  icon: `
    .....#.....
    ...#.#.#...
    .#..###..#.
    ..#..#..#..
    .#.#.#.#.#.
    ###########
    .#.#.#.#.#.
    ..#..#..#..
    .#..###..#.
    ...#.#.#...
    .....#.....`,
  deck: 1,
  most: 3,
  ...launcher(ICICLE, 1.5, (picks) => fan(picks, 24)),
  hit(world, _stack, { style }, enemy) {
    if (style !== ICICLE.style || !isLight(world, enemy)) return;
    enemy.frozenTicks = FROZEN_TICKS;
    world.events.push({ type: "freeze", x: enemy.x, y: enemy.y });
  },
  marks: (world, stack) => [
    ...rackOf(ICICLE)(world, stack),
    { type: "things", look: "ice", at: world.enemies.filter(({ frozenTicks }) => frozenTicks) },
  ],
};
