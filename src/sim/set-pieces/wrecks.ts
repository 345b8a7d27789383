import { isGrounded } from "../enemies/roles.ts";
import { kindIn } from "../game-content.ts";
import type { Enemy, World } from "../world.ts";

/** Whatever is destroyed on the ground stays where it stood. */
export function leaveWreck(world: World, { kind, x, y }: Enemy): void {
  const its = kindIn(world, kind);
  if (isGrounded(its) && its.role !== "part") {
    world.wrecks.push({ kind, x, distance: world.scroll - y, age: 0 });
  }
}
