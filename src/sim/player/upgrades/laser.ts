import type { Mover, World } from "../../world.ts";
import { warmWhileStill } from "../flying.ts";
import { burnAlong } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";

/** For each pick, at full charge. */
const BEAM = { width: 5, damage: 0.16 };

const beamOf = ({ player }: World): Mover[] => [player, { x: player.x, y: 0, vx: player.vx, vy: 0 }];

export const laser: UpgradeDefinition = {
  title: "Laser",
  summary: "Hold still to fire a beam.",
  icon: `
    ....###....
    ....###....
    ....###....
    ....###....
    ....###....
    .#..###..#.
    ..#.###.#..
    ....###....
    ##.#####.##
    ...#####...
    ..#..#..#..`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    warmWhileStill(world, stack, firing);
    const heat = stack.picks * stack.charge;
    if (heat > 0) burnAlong(world, beamOf(world), BEAM.width * heat, BEAM.damage * heat);
  },
  marks: (world, { picks, charge }) => [
    { type: "line", look: "laser", points: beamOf(world), width: BEAM.width * picks * charge },
  ],
};
