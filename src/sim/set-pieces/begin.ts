import { perTick, SCROLL_STEP } from "../field.ts";
import type { World } from "../world.ts";
import { nearEnd } from "./ground-units.ts";
import type { Place } from "./place.ts";
import { RESCUE_RADIUS } from "./rescues.ts";

/** Sets the scroll's speed for a wave, and lays its place just above the screen. */
export function beginPlace(world: World, { title, hint = "", speed, landmark, rescue }: Place = {}): void {
  const { progress } = world;
  const distance = nearEnd(world);
  progress.scrollStep = speed === undefined ? SCROLL_STEP : perTick(speed);
  if (title) world.events.push({ type: "setPiece", title, hint });
  if (landmark) {
    world.landmarks.push({ ...landmark, distance });
    progress.heldUntil = distance + landmark.length;
  }
  if (!rescue) return;
  const { x, ground } = rescue;
  const spot = distance + Math.max(rescue.up, RESCUE_RADIUS);
  world.rescues.push({ x, y: world.scroll - spot, ground, lifted: 0 });
  if (!landmark) world.sites.push({ ground, x, distance: spot, radius: RESCUE_RADIUS / 2 });
}

/** Whether a landmark is still coming on screen. Its wave keeps to the ground's pace until it has. */
export const isHeld = ({ scroll, progress }: World): boolean => scroll < progress.heldUntil;
