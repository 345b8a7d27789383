import type { Speech } from "../events.ts";
import type { Enemy, World } from "../world.ts";

/** Has an enemy speak on the radio. With no `speaker`, it speaks as its kind. */
export function say({ id, kind, x, y }: Enemy, world: World, speech: Speech): void {
  world.events.push({ type: "radio", speaker: kind, ...speech, id, kind, x, y });
}
