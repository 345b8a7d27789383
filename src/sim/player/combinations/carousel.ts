import { ticks } from "../../field.ts";
import { bearing } from "../../math/geometry.ts";
import { radians } from "../../math/trig.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { type Ammunition, launch } from "../launchers.ts";
import { isEvery, stackOf } from "../stacks.ts";
import type { Blades } from "../upgrades/blades.ts";

const SHARD: Ammunition = {
  style: "shard",
  speed: 240,
  damage: 0.08,
  radius: 5,
  turn: radians(1.8),
  left: ticks(1.5),
};
const SECONDS = 0.1;

export const carousel: CombinationDefinition = {
  title: "Carousel",
  summary: "The blades fire as they spin.",
  icon: `
    .....#.....
    ...#####...
    .#########.
    ###########
    .#...#...#.
    .#...#...#.
    ###.###.###
    .#...#...#.
    .#...#...#.
    ###########
    .#########.`,
  needs: ["blades", "sideGuns"],
  flying(world, _stack, firing) {
    if (!firing || !isEvery(world, SECONDS)) return;
    const { blades, picks } = stackOf<Blades>(world, "blades");
    // Two opposite blades make two clean spirals. More would be a fog.
    for (const blade of blades.filter((_, index) => index % picks === 0))
      launch(world, blade, SHARD, [bearing(world.player, blade)]);
  },
};
