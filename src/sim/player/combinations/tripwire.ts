import type { Point, World } from "../../world.ts";
import { burnAlong } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { shotsOf } from "../launchers.ts";
import { MINE } from "../upgrades/mines.ts";

const WIRE = { width: 12, damage: 0.55 };

/** From the oldest mine to the newest, and on to the plane. */
const wireOf = (world: World): Point[] => [...shotsOf(world, MINE), world.player];

export const tripwire: CombinationDefinition = {
  title: "Tripwire",
  summary: "Live wires join your mines.",
  icon: `
    ###........
    ####.......
    ###.##.....
    ......#####
    ........###
    .......####
    .....##....
    ######.....
    ###........
    ####.......
    ....###....`,
  needs: ["mines", "arc"],
  flying: (world) => burnAlong(world, wireOf(world), WIRE.width, WIRE.damage),
  marks: (world) => [{ type: "line", look: "wire", points: wireOf(world), width: 1 }],
};
