import { ticks, WIDTH } from "../../field.ts";
import { retain } from "../../math/lists.ts";
import { clamp } from "../../math/scalar.ts";
import type { Mover } from "../../world.ts";
import { restingAt } from "../companions.ts";
import { warmWhileStill } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, launch, nearestTarget, rackOf } from "../launchers.ts";
import { fills, isEvery } from "../stacks.ts";

const DART: Ammunition = { style: "dart", speed: 400, damage: 0.035 };
/** How long one lasts, and the seconds between its shots. */
const BUOY = { ticks: ticks(9), seconds: 0.3 };
/** There is one for each pick. These are how far to the side of the plane they are left, in px. */
const BERTHS = [-30, 30, 0];

export const buoy: UpgradeDefinition<{ buoys: (Mover & { until: number })[]; dropped: number }> = {
  title: "Gun buoy",
  summary: "Hold still to leave a turret.",
  icon: `
    .....#.....
    .....#.....
    .....#.....
    ....###....
    ...#####...
    ...##.##...
    ..#######..
    .#########.
    ...........
    ##.##.##.##
    ..#..#..#..`,
  deck: 4,
  most: 3,
  fitted: () => ({ buoys: [], dropped: 0 }),
  flying(world, memory, firing) {
    const { player, tick } = world;
    const { buoys, picks } = memory;
    warmWhileStill(world, memory, firing);
    retain(buoys, ({ until }) => until > tick);
    if (fills(memory, 0, buoys.length < picks)) {
      const x = clamp(player.x + (BERTHS[memory.dropped++ % picks] as number), 0, WIDTH);
      buoys.push({ ...restingAt(player), x, until: tick + BUOY.ticks });
    }
    if (!isEvery(world, BUOY.seconds)) return;
    for (const each of buoys) {
      const target = nearestTarget(world, each);
      if (target) launch(world, each, DART, [aimAt(each, target, DART)]);
    }
  },
  marks: (world, memory) => [
    ...rackOf(DART)(world, memory),
    { type: "things", look: "buoy", at: memory.buoys },
  ],
};
