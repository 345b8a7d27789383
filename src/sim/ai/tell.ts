import { ticks } from "../field.ts";
import type { Tell } from "../names.ts";
import type { Enemy, World } from "../world.ts";

/** How long the tell of a state, or of a tree's branch, shows. */
export const TELL_SECONDS = 0.9;

/** Shows a tell for a while. Only a change of tell makes an event. */
export function showTell(self: Enemy, world: World, tell: Tell, seconds: number): void {
  const { id, kind, x, y } = self;
  if (self.tell !== tell) world.events.push({ type: "tell", id, kind, x, y, tell });
  self.tell = tell;
  self.tellFor = ticks(seconds);
}
