import { barrel } from "../../content/weapons.ts";
import { HEIGHT } from "../../field.ts";
import type { Mover, Point } from "../../world.ts";
import { glide, muster } from "../companions.ts";
import type { UpgradeDefinition } from "../hooks.ts";

/** Its damage is in seconds of the plane's own fire. */
const GUN = barrel("wingman", 0.024, { every: 2 });
/** Each keeps `behind` px after the one before, and closes this share of the gap in a tick. */
const TRAIL = { behind: 16, pull: 0.035 };

export const echo: UpgradeDefinition<{ phantoms: Mover[] }> = {
  title: "Echo",
  summary: "A phantom trails you and fires.",
  icon: `
    .......#...
    .......#...
    ......###..
    ....#######
    .......#...
    ...#..###..
    ...........
    ..#.#......
    #.#.#.#....
    ...........
    ..#.#......`,
  deck: 2,
  most: 3,
  fitted: () => ({ phantoms: [] }),
  guns(_world, { phantoms }, { fire, strength }) {
    for (const phantom of phantoms) fire(phantom, GUN, strength, 1);
  },
  flying(world, { phantoms, picks }) {
    let leader: Point = world.player;
    for (const phantom of muster(world, phantoms, picks)) {
      glide(phantom, { x: leader.x, y: Math.min(HEIGHT, leader.y + TRAIL.behind) }, TRAIL.pull);
      leader = phantom;
    }
  },
  marks: (_world, { phantoms }) => [{ type: "things", look: "phantom", at: phantoms }],
};
