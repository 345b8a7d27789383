import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import type { Mover } from "../../world.ts";
import { restingAt } from "../companions.ts";
import { warmWhileStill } from "../flying.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, launch, nearestTarget, rackOf } from "../launchers.ts";
import { fills, isEvery } from "../stacks.ts";

const DART: Ammunition = { style: "dart", speed: 400, damage: 0.035 };
/** How long one lasts, and the seconds between its shots. There is one for each pick, and none is left within `apart` px of another. */
const BUOY = { ticks: ticks(9), seconds: 0.3, apart: 24 };

export const buoy: UpgradeDefinition<{ buoys: (Mover & { until: number })[] }> = {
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
  fitted: () => ({ buoys: [] }),
  flying(world, memory, firing) {
    const { player, tick } = world;
    const { buoys, picks } = memory;
    warmWhileStill(world, memory, firing);
    retain(buoys, ({ until }) => until > tick);
    const hasRoom = buoys.length < picks && buoys.every((each) => distance(each, player) > BUOY.apart);
    if (fills(memory, 0, hasRoom)) buoys.push({ ...restingAt(player), until: tick + BUOY.ticks });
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
