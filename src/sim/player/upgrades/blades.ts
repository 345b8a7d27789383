import { distance } from "../../math/geometry.ts";
import { approach, clamp } from "../../math/scalar.ts";
import { cos, sin, TURN } from "../../math/trig.ts";
import type { Mover } from "../../world.ts";
import { glide, muster } from "../companions.ts";
import { burnRound } from "../harm.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { nearestTarget } from "../launchers.ts";

/** The circle widens to meet the nearest enemy. In px, and px a tick. */
const ORBIT = { least: 32, most: 100, step: 2 };
/** In radians a tick. */
const SPIN = 0.085;
const CUT = { reach: 14, damage: 0.65 };

export interface Blades {
  radius: number;
  blades: Mover[];
}

export const blades: UpgradeDefinition<Blades> = {
  title: "Blades",
  summary: "Blades circle you. Fly close.",
  icon: `
    ...#####...
    ..###......
    .##........
    .#.......#.
    .....#...#.
    .#..###..#.
    .#...#.....
    .#.......#.
    ........##.
    ......###..
    ...#####...`,
  deck: 1,
  most: 3,
  fitted: () => ({ radius: 0, blades: [] }),
  flying(world, memory) {
    const { player, tick } = world;
    const prey = nearestTarget(world, player, ORBIT.most + 2 * CUT.reach);
    const wanted = clamp(prey ? distance(player, prey) : 0, ORBIT.least, ORBIT.most);
    memory.radius = approach(memory.radius, wanted, ORBIT.step);
    const { radius, picks } = memory;
    for (const [index, blade] of muster(world, memory.blades, 2 * picks).entries()) {
      const angle = SPIN * tick + (TURN * index) / (2 * picks);
      glide(blade, { x: player.x + radius * cos(angle), y: player.y + radius * sin(angle) }, 1);
    }
    burnRound(world, memory.blades, CUT.reach, CUT.damage);
  },
  marks: (_world, { blades }) => [{ type: "things", look: "blade", at: blades }],
};
