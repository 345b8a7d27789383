import { distance } from "../../math/geometry.ts";
import { clamp } from "../../math/scalar.ts";
import { UP } from "../../math/trig.ts";
import type { World } from "../../world.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, EVERYTHING, launch, rackOf, shotsOf } from "../launchers.ts";
import { isDue } from "../stacks.ts";

const BOOMERANG: Ammunition = {
  style: "boomerang",
  speed: 440,
  damage: 0.06,
  radius: 10,
  pierces: EVERYTHING,
};
/** In px a tick: what it loses of its climb in each tick, and how fast it drifts after the plane. */
const FLIGHT = { gravity: 0.1, drift: 0.5 };
/** Within `reach` px. Each catch adds a size, up to `largest`, and with it this share of the first damage. */
const CATCH = { reach: 26, largest: 2, gain: 0.5 };

function hurl(world: World, size: number): void {
  const scale = 1 + CATCH.gain * size;
  launch(world, world.player, { ...BOOMERANG, size, damage: BOOMERANG.damage * scale }, [UP]);
}

export const boomerang: UpgradeDefinition = {
  title: "Boomerang",
  summary: "Catch it and it flies out bigger.",
  icon: `
    ..########.
    .##########
    #####......
    ####.......
    ###........
    ##.........
    ##.........
    ##.........
    ##.........
    ##.........
    .#.........`,
  deck: 3,
  most: 3,
  flying(world, stack, firing) {
    const { player } = world;
    const out = shotsOf(world, BOOMERANG);
    for (const shot of out) {
      // It may hit the same enemies again on its way back.
      if (shot.vy < 0 && shot.vy + FLIGHT.gravity >= 0) shot.pierced = [];
      shot.vy += FLIGHT.gravity;
      shot.vx = clamp(player.x - shot.x, -FLIGHT.drift, FLIGHT.drift);
      if (shot.vy < 0 || distance(shot, player) > CATCH.reach) continue;
      shot.damage = 0;
      hurl(world, Math.min(CATCH.largest, shot.size + 1));
    }
    if (out.length < stack.picks && isDue(stack, 0.8, firing)) hurl(world, 0);
  },
  marks: rackOf(BOOMERANG),
};
