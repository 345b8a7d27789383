import { barrel } from "../../content/weapons.ts";
import { HEIGHT, WIDTH } from "../../field.ts";
import type { Mover, World } from "../../world.ts";
import type { CombinationDefinition } from "../hooks.ts";
import { twinOf } from "../upgrades/mirror.ts";

/** Its damage is in seconds of the plane's own fire. */
const GUN = barrel("wingman", 0.042, { every: 2 });
/** Their places between the plane and its twin, each as a share of the way across and px back. They span `narrowest` px at least. */
const RANK = [
  [0.2, 12],
  [0.4, 22],
  [0.6, 22],
  [0.8, 12],
] as const;
const NARROWEST = 130;

function rankOf(world: World): Mover[] {
  const { x, y, vy } = twinOf(world);
  const span = Math.max(NARROWEST, Math.abs(2 * x - WIDTH));
  return RANK.map(([across, back]) => ({
    x: WIDTH / 2 + span * (across - 0.5),
    y: Math.min(HEIGHT, y + back),
    vx: 0,
    vy,
  }));
}

export const phalanx: CombinationDefinition = {
  title: "Phalanx",
  summary: "A wall of phantoms joins you.",
  icon: `
    .#...#...#.
    .#...#...#.
    ...........
    .#...#...#.
    ...........
    .#...#...#.
    ###.###.###
    .#...#...#.
    ...........
    ###########
    ...........`,
  needs: ["echo", "mirror"],
  guns(world, _stack, { fire, strength }) {
    for (const phantom of rankOf(world)) fire(phantom, GUN, strength, 1);
  },
  marks: (world) => [{ type: "things", look: "phantom", at: rankOf(world) }],
};
