import { damage } from "../enemies/damage.ts";
import { ticks } from "../field.ts";
import type { World } from "../world.ts";
import { isTarget } from "./shots.ts";

export const BLAST_TICKS = ticks(0.9);
const SAFE_TICKS = ticks(2);
const BOMB_DAMAGE = 45;

export function updateBomb(world: World, pressed: boolean): void {
  const { player } = world;
  if (player.blast > 0) {
    player.blast--;
    world.bullets.length = 0;
  } else if (pressed && player.bombs > 0 && player.down === 0) {
    player.bombs--;
    player.blast = BLAST_TICKS;
    player.safe = Math.max(player.safe, SAFE_TICKS);
    player.struck = 0;
    world.bullets.length = 0;
    world.events.push({ type: "bomb", x: player.x, y: player.y });
    for (const enemy of world.enemies) if (isTarget(enemy)) damage(world, enemy, BOMB_DAMAGE);
  }
}
