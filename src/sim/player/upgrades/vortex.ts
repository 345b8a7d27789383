import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { Mover } from "../../world.ts";
import { drag, glide, isLight, restingAt } from "../companions.ts";
import { burnRound } from "../harm.ts";
import type { Stack, UpgradeDefinition } from "../hooks.ts";
import { nearestTarget } from "../launchers.ts";
import { targetsIn } from "../shots.ts";
import { isDue } from "../stacks.ts";

/** `speed` and `suction` are in px a tick. It sucks from twice its radius. Its damage is for each second, and each pick. */
const WHIRL = { seconds: 5, ticks: ticks(3.5), speed: 2.2, suction: 0.7, damage: 0.07 };

export interface Vortex {
  eye: Mover;
  /** Ticks until it blows out. */
  left: number;
}

export const radiusOf = ({ picks }: Stack): number => 14 + 7 * picks;

export const vortex: UpgradeDefinition<Vortex> = {
  title: "Vortex",
  summary: "A whirlwind sucks planes in.",
  icon: `
    ...#####...
    .##.....##.
    .#..###...#
    #..#...#..#
    #.#..#..#.#
    #.#.#...#.#
    #.#..###..#
    #..#.....#.
    .#..#####..
    .##........
    ...####....`,
  deck: 4,
  most: 3,
  fitted: ({ player }) => ({ eye: restingAt(player), left: 0 }),
  flying(world, memory, firing) {
    if (isDue(memory, WHIRL.seconds, firing && targetsIn(world).length > 0))
      Object.assign(memory, { eye: restingAt(world.player), left: WHIRL.ticks });
    if (memory.left === 0) return;
    memory.left--;
    const { eye, picks } = memory;
    glide(eye, nearestTarget(world, eye) ?? eye, 0.1, WHIRL.speed);
    for (const enemy of world.enemies)
      if (distance(enemy, eye) <= 2 * radiusOf(memory) && isLight(world, enemy))
        drag(enemy, eye, WHIRL.suction);
    burnRound(world, [eye], radiusOf(memory), WHIRL.damage * picks);
  },
  marks: (_world, memory) =>
    memory.left > 0 ? [{ type: "whirl", at: memory.eye, radius: radiusOf(memory) }] : [],
};
