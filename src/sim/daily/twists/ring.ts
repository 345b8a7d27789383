import { HEIGHT, WIDTH } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import type { Point, World } from "../../world.ts";
import { gunDamage, swing } from "./shared.ts";

const RADIUS = 46;

const ringOf = (world: World): Point => ({
  x: WIDTH / 2 + 66 * swing(world, 13),
  y: HEIGHT - 110 + 50 * swing(world, 21),
});

const isInside = (world: World): boolean => distance(world.player, ringOf(world)) <= RADIUS;

export const ring: TwistDefinition = {
  title: "Hot Ring",
  rule: "Your guns fire only inside the drifting ring, and hit harder.",
  threat: 0.42,
  fired: gunDamage(1.6),
  mayFire: isInside,
  marks: (world) => [{ type: "ring", ...ringOf(world), radius: RADIUS, live: isInside(world) }],
};
