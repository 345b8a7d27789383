import { HEIGHT } from "../../field.ts";
import { QUARTER_TURN, UP } from "../../math/trig.ts";
import type { UpgradeDefinition } from "../hooks.ts";
import { type Ammunition, aimAt, fan, launch, nearestTarget, rackOf } from "../launchers.ts";
import { targetsIn } from "../shots.ts";
import { isDue } from "../stacks.ts";

const DART: Ammunition = { style: "dart", speed: 400, damage: 0.02 };
/** A turret is `mount` px from the plane's centre, and cannot aim at what is within `blind` px of straight ahead. */
const TURRET = { mount: 16, blind: 28, seconds: 0.3 };

export const sideGuns: UpgradeDefinition = {
  title: "Side guns",
  summary: "Turrets shoot at your flanks.",
  icon: `
    ...........
    .....#.....
    .....#.....
    .#..###..#.
    ##..###..##
    ###.###.###
    ##.#####.##
    .#.#####.#.
    ....###....
    ...#####...
    ...........`,
  deck: 1,
  most: 3,
  flying(world, stack, firing) {
    if (!isDue(stack, TURRET.seconds, firing)) return;
    const { x, y } = world.player;
    for (const side of [-1, 1]) {
      const turret = { x: x + side * TURRET.mount, y };
      const onSide = targetsIn(world).filter((enemy) => side * (enemy.x - x) > TURRET.blind);
      const target = nearestTarget(world, turret, HEIGHT, onSide);
      const aim = target ? aimAt(turret, target, DART) : UP + side * QUARTER_TURN;
      launch(world, turret, DART, fan(stack.picks, 3, aim));
    }
  },
  marks: rackOf(DART),
};
