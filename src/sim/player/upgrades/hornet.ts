import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { Mover } from "../../world.ts";
import { glide, muster } from "../companions.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, launch, nearestTarget } from "../launchers.ts";
import { isEvery } from "../stacks.ts";

const DART: Ammunition = { style: "dart", speed: 420, damage: 0.03, left: ticks(0.4) };
/** It fires from `standOff` px under its prey, once within `reach`. `speed` is in px a tick. */
const HUNT = { standOff: 46, reach: 90, speed: 2.4, seconds: 0.4 };
/** The gap between two drones, in px. */
const ABREAST = 18;

export const hornet: UpgradeDefinition<{ drones: Mover[] }> = {
  title: "Hornet",
  summary: "A drone flies out and hunts.",
  icon: `
    ...#...#...
    ....#.#....
    ##..###..##
    ###.###.###
    .#########.
    ...........
    ...#####...
    ...........
    ....###....
    .....#.....
    .....#.....`,
  deck: 1,
  most: 3,
  fitted: () => ({ drones: [] }),
  flying(world, { picks, drones }, firing) {
    for (const [index, drone] of muster(world, drones, picks).entries()) {
      const prey = firing ? nearestTarget(world, drone) : undefined;
      const { x, y } = prey ?? world.player;
      const aside = ABREAST * (index - (picks - 1) / 2);
      glide(drone, { x: x + aside, y: y + (prey ? HUNT.standOff : -HUNT.standOff) }, 0.1, HUNT.speed);
      if (prey && distance(drone, prey) <= HUNT.reach && isEvery(world, HUNT.seconds))
        launch(world, drone, DART, [aimAt(drone, prey, DART)]);
    }
  },
  marks: (_world, { drones }) => [{ type: "things", look: "hornet", at: drones }],
};
