import { WIDTH } from "../../field.ts";
import { sin } from "../../math/trig.ts";
import type { Point, World } from "../../world.ts";
import { burnAlong } from "../harm.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { stackOf } from "../stacks.ts";

const BEAM = { width: 5, damage: 0.6 };
/** The px that a beam climbs for each px across sways about `middle`, at so many radians a tick. */
const SLOPE = { middle: 0.75, sway: 0.2, rate: 0.02 };

/** Two zigzags, from the plane to the top of the screen. */
const beamsOf = ({ player, tick }: World): Point[][] =>
  [0, WIDTH].map((firstWall) => {
    const slope = SLOPE.middle + SLOPE.sway * sin(SLOPE.rate * tick);
    const points: Point[] = [player];
    let { x, y } = player;
    for (let wall = firstWall; y > 0; wall = WIDTH - wall) {
      y -= slope * Math.abs(wall - x);
      x = wall;
      points.push({ x, y });
    }
    return points;
  });

export const lattice: CombinationDefinition = {
  title: "Lattice",
  summary: "The beam splits and bounces.",
  icon: `
    .##.....##.
    ...##.##...
    .....#.....
    ...##.##...
    .##.....##.
    #.........#
    .##.....##.
    ...##.##...
    .....#.....
    ....###....
    ....###....`,
  needs: ["laser", "ricochet"],
  flying(world) {
    const { charge } = stackOf(world, "laser");
    if (charge > 0)
      for (const beam of beamsOf(world)) burnAlong(world, beam, BEAM.width, BEAM.damage * charge);
  },
  marks: (world) =>
    beamsOf(world).map((points) => ({
      type: "line",
      look: "laser",
      points,
      width: BEAM.width * stackOf(world, "laser").charge,
    })),
};
