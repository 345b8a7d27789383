import type { Point, World } from "../../world.ts";
import { burnAlong } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { shotsOf } from "../launchers.ts";
import { MINE } from "../upgrades/mines.ts";

/** Each is level, and runs `reach` px to both sides of its mine. */
const WIRE = { reach: 70, width: 24, damage: 0.8 };

const wiresOf = (world: World): Point[][] =>
  shotsOf(world, MINE).map(({ x, y }) => [-1, 1].map((side) => ({ x: x + side * WIRE.reach, y })));

export const tripwire: CombinationDefinition = {
  title: "Tripwire",
  summary: "Mines trail live wires.",
  icon: `
    ...........
    ....###....
    ##.#####.##
    ..#.###.#..
    ...........
    ...........
    ...........
    ....###....
    ##.#####.##
    ..#.###.#..
    ...........`,
  needs: ["mines", "arc"],
  flying(world) {
    for (const wire of wiresOf(world)) burnAlong(world, wire, WIRE.width, WIRE.damage);
  },
  marks: (world) => wiresOf(world).map((points) => ({ type: "line", look: "wire", points, width: 1 })),
};
