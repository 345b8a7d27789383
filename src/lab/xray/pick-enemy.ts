import { best, distance, type Enemy, HEIGHT, WIDTH } from "../../sim/internal.ts";
import { pointerPosition } from "../../ui/kit/gesture.ts";
import type { PlaybackController } from "../playback/controller.ts";

/** Selects the enemy nearest to a tap on the field. */
export function pickEnemy(playback: PlaybackController, event: PointerEvent): Enemy | undefined {
  const [across, down] = pointerPosition(event);
  const tap = { x: across * WIDTH, y: down * HEIGHT };
  const picked = best(playback.source.buffer.world.enemies, (enemy) => -distance(enemy, tap));
  if (picked) playback.set({ picked });
  return picked;
}
