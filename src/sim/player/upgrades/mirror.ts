import { barrel } from "../../content/weapons.ts";
import { WIDTH } from "../../field.ts";
import { range } from "../../math/lists.ts";
import type { Mover, World } from "../../world.ts";
import type { UpgradeDefinition } from "../hooks.ts";

/** Its damage is in seconds of the plane's own fire. Each pick adds one, so many px from the last. */
const GUN = barrel("wingman", 0.026, { every: 2 });
const APART = 8;

export const twinOf = ({ player: { x, y, vx, vy } }: World): Mover => ({ x: WIDTH - x, y, vx: -vx, vy });

export const mirror: UpgradeDefinition = {
  title: "Mirror",
  summary: "A twin fires from the other side.",
  icon: `
    ..#..#..#..
    ..#.....#..
    .....#.....
    ..#.....#..
    .###.#.###.
    ####...####
    ..#..#..#..
    .###...###.
    .....#.....
    ...........
    .....#.....`,
  deck: 3,
  most: 3,
  guns(world, { picks }, { fire, strength }) {
    for (const index of range(picks))
      fire(twinOf(world), { ...GUN, offset: APART * (index - (picks - 1) / 2) }, strength, 1);
  },
  marks: (world) => [{ type: "things", look: "phantom", at: [twinOf(world)] }],
};
