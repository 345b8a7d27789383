import { isGrounded } from "../enemies/roles.ts";
import { kindIn } from "../game-content.ts";
import type { Enemy, World } from "../world.ts";

/** Scenery, and whatever is destroyed on land, stays where it stood. */
export function leaveWreck(world: World, { kind, x, y }: Enemy): void {
  const its = kindIn(world, kind);
  if (isGrounded(its) && (its.role === "scenery" || (its.layer === "land" && its.role !== "part"))) {
    world.wrecks.push({ kind, x, distance: world.scroll - y, age: 0 });
  }
}
