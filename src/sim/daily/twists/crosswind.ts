import { perTick } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { pushPlane } from "../../player/movement.ts";
import type { World } from "../../world.ts";
import { swing } from "./shared.ts";

/** In px a second, to the right. It blows steadily, then backs quickly. */
const windOf = (world: World): number => 45 * clamp(2 * swing(world, 14), -1, 1);

export const crosswind: TwistDefinition = {
  title: "Crosswind",
  rule: "Gusts push your plane and bend your shots. Lean into them.",
  threat: 0.31,
  steered: (world) => pushPlane(world, world.player.x + perTick(windOf(world))),
  update(world) {
    const push = perTick(windOf(world)) / 8;
    for (const shot of world.shots) shot.vx += push;
  },
  marks: (world) => [{ type: "wind", speed: windOf(world) }],
};
