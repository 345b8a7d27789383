import { best, distance, type Enemy, HEIGHT, type Point, WIDTH } from "../../sim/internal.ts";
import { pointerPosition } from "../../ui/kit/gesture.ts";
import type { PlaybackController } from "../playback/controller.ts";

/** The one of these that is nearest to a tap on the field. */
export function nearestTo<Thing extends Point>(event: PointerEvent, things: Thing[]): Thing | undefined {
  const [across, down] = pointerPosition(event);
  return best(things, (thing) => -distance(thing, { x: across * WIDTH, y: down * HEIGHT }));
}

/** Selects the enemy nearest to a tap on the field. */
export function pickEnemy(playback: PlaybackController, event: PointerEvent): Enemy | undefined {
  const picked = nearestTo(event, playback.source.buffer.world.enemies);
  if (picked) playback.set({ picked });
  return picked;
}
