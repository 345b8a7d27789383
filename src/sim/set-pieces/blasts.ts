/** A wreck whose kind has a `blast` sets off its neighbours. */
import { damage } from "../enemies/damage.ts";
import { isGrounded } from "../enemies/roles.ts";
import { ticks } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { length } from "../math/geometry.ts";
import type { World } from "../world.ts";

/** The time from one blast of a chain to the next. Traffic would outrun it, and so is caught at once. */
const FUSE_TICKS = ticks(0.35);

export function updateWrecks(world: World): void {
  for (const wreck of world.wrecks) {
    const isDue = ++wreck.age % FUSE_TICKS === 0;
    const { blast } = kindIn(world, wreck.kind);
    if (!blast) continue;
    const y = world.scroll - wreck.distance;
    for (const enemy of world.enemies) {
      const isCaught = (isDue || enemy.ride?.speed) && length(enemy.x - wreck.x, enemy.y - y) <= blast;
      if (!isCaught) continue;
      const kind = kindIn(world, enemy.kind);
      if (isGrounded(kind) && !kind.armoured) damage(world, enemy, enemy.hp);
    }
  }
}
