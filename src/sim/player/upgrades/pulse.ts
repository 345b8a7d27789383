import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import { blast } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { isDue } from "../stacks.ts";

const SECONDS = 3.5;
/** It hurts enemies within `radius` px, and clears the bullets within a share of that. Each pick adds `growth`. */
const WAVE = { radius: 70, growth: 20, damage: 0.25, clears: 0.25 };

export const pulse: UpgradeDefinition = {
  title: "Pulse",
  summary: "A slow beat clears the air near you.",
  icon: `
    ...#####...
    .##.....##.
    .#.......#.
    #...###...#
    #..#...#..#
    #..#.#.#..#
    #..#...#..#
    #...###...#
    .#.......#.
    .##.....##.
    ...#####...`,
  deck: 3,
  most: 3,
  flying(world, stack) {
    if (!isDue(stack, SECONDS)) return;
    const { player, bullets } = world;
    const radius = WAVE.radius + WAVE.growth * stack.picks;
    blast(world, player, radius, WAVE.damage * stack.picks);
    retain(bullets, (bullet) => distance(bullet, player) > WAVE.clears * radius);
  },
  marks: (_world, { picks, charge }) => [
    { type: "reach", radius: WAVE.clears * (WAVE.radius + WAVE.growth * picks) * charge },
  ],
};
