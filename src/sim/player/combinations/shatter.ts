import { ticks } from "../../field.ts";
import { blast } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, launch, ring } from "../launchers.ts";
import { ICICLE } from "../upgrades/frost.ts";

const SPLINTER: Ammunition = { ...ICICLE, speed: 220, damage: 0.03, size: 0, turn: 0, left: ticks(0.4) };
const BURST = { radius: 24, damage: 0.36, splinters: 8 };

export const shatter: CombinationDefinition = {
  title: "Shatter",
  summary: "Icicles burst and freeze all near.",
  icon: `
    #....#....#
    .##..#..##.
    .##.....##.
    ....###....
    ...##.##...
    ##.#...#.##
    ...##.##...
    ....###....
    .##.....##.
    .##..#..##.
    #....#....#`,
  needs: ["frost", "shrapnel"],
  hit(world, _stack, shot, enemy) {
    if (shot.style !== ICICLE.style || shot.size === SPLINTER.size) return;
    blast(world, shot, BURST.radius, BURST.damage);
    launch(world, enemy, SPLINTER, ring(BURST.splinters));
  },
};
