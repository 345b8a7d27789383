import { ticks, WIDTH } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import type { TwistDefinition } from "../../player/hooks.ts";
import { pushPlane } from "../../player/movement.ts";
import type { World } from "../../world.ts";
import { swing } from "./shared.ts";

/** The sides of the way between the storms. They close in after the briefing, and stand off for the boss. */
function corridorOf(world: World): { left: number; right: number } {
  const { phase, wave, elapsed } = world.progress;
  const eased = Math.min(1, elapsed / ticks(3));
  const closed = phase === "waves" ? (wave > 1 ? 1 : eased) : phase === "warning" ? 1 - eased : 0;
  const middle = WIDTH / 2 + 52 * closed * swing(world, 16);
  const half = WIDTH / 2 - 62 * closed;
  return { left: middle - half, right: middle + half };
}

export const narrows: TwistDefinition = {
  // Translators: A narrow passage.
  title: "Narrows",
  rule: "Storms close in on both sides until the boss. Follow the gap.",
  threat: 0.29,
  steered(world) {
    const { left, right } = corridorOf(world);
    pushPlane(world, clamp(world.player.x, left, right));
  },
  marks: (world) => [{ type: "corridor", ...corridorOf(world) }],
};
