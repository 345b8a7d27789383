import type { Point } from "../../world.ts";
import { drag, isLight } from "../companions.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { isStar } from "../stars.ts";

/** For each pick, in px. */
const WIDTH_A_PICK = 44;
/** How fast it draws small planes into the line of fire, in px a tick. */
const DRAG = 0.4;

export const tractor: UpgradeDefinition = {
  // Translators: A tractor beam.
  title: "Tractor",
  summary: "A beam reels in stars from afar.",
  icon: `
    #....#....#
    #..#####..#
    #...###...#
    .#.#...#.#.
    .#.......#.
    .#...#...#.
    ..#.....#..
    ..#..#..#..
    ..#.....#..
    ...#####...
    ...#####...`,
  deck: 2,
  most: 2,
  flying(world, { picks }) {
    const { player } = world;
    const isInBeam = ({ x, y }: Point): boolean =>
      y < player.y && Math.abs(x - player.x) <= (WIDTH_A_PICK * picks) / 2;
    // A star that has any pull at all is held by the magnet from then on.
    for (const star of world.pickups) if (isStar(star) && isInBeam(star)) star.pull ||= 1;
    for (const enemy of world.enemies)
      if (isInBeam(enemy) && isLight(world, enemy)) drag(enemy, { x: player.x, y: enemy.y }, DRAG);
  },
  marks: ({ player }, { picks }) => [
    { type: "line", look: "tractor", points: [player, { x: player.x, y: 0 }], width: WIDTH_A_PICK * picks },
  ],
};
