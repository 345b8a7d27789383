import { ticks } from "../../field.ts";
import { radians } from "../../math/trig.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, EVERYTHING, launch, ring, shotsOf } from "../launchers.ts";
import { isEvery } from "../stacks.ts";
import { ROCKET } from "../upgrades/rockets.ts";

const STING: Ammunition = {
  style: "sting",
  speed: 200,
  damage: 0.023,
  turn: radians(12),
  pierces: EVERYTHING,
  left: ticks(2.5),
};
/** So many hatch from a rocket while there are fewer than `most`. Each may sting the same enemy again after `seconds`. */
const SWARM = { brood: 3, most: 10, seconds: 0.6 };

export const hive: CombinationDefinition = {
  title: "Hive",
  summary: "Rockets hatch into a swarm.",
  icon: `
    ....###....
    ...#...#...
    ..#.....#..
    ..#..#..#..
    ..#.....#..
    .#.#...#.#.
    #...###...#
    #.#..#..#.#
    #....#....#
    .#..#.#..#.
    ..##...##..`,
  needs: ["rockets", "hornet"],
  hit(world, _stack, { style }, enemy) {
    if (style === ROCKET.style && shotsOf(world, STING).length < SWARM.most)
      launch(world, enemy, STING, ring(SWARM.brood, world.nextId));
  },
  shotsMoved(world) {
    if (isEvery(world, SWARM.seconds)) for (const sting of shotsOf(world, STING)) sting.pierced = [];
  },
};
