import { ticks } from "../../field.ts";
import { sin, UP } from "../../math/trig.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, EVERYTHING, launch, nearestTarget } from "../launchers.ts";
import { isEvery } from "../stacks.ts";

const SPRAY: Ammunition = {
  style: "spray",
  speed: 280,
  damage: 0.02,
  radius: 7,
  pierces: EVERYTHING,
  corrodes: true,
  left: ticks(0.85),
};
/** It aims at what is within `reach` px, or else straight ahead, and wanders by so many radians. */
const JET = { seconds: 0.05, reach: 240, wander: 0.14 };

export const dragon: CombinationDefinition = {
  title: "Dragon",
  summary: "Breathes acid at all that is near.",
  icon: `
    .#..#.#..#.
    ###########
    ###########
    .#########.
    .###.#.###.
    ..##.#.##..
    ...#####...
    ....###....
    ...........
    ...#####...
    ....###....`,
  needs: ["buckshot", "acid"],
  flying(world, _stack, firing) {
    if (!firing || !isEvery(world, JET.seconds)) return;
    const { player, tick } = world;
    const target = nearestTarget(world, player, JET.reach);
    launch(world, player, SPRAY, [(target ? aimAt(player, target, SPRAY) : UP) + JET.wander * sin(tick)]);
  },
};
