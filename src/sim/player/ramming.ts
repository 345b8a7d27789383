import { hullShareOf } from "../director/mercy.ts";
import { damage } from "../enemies/damage.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { bodyOf } from "../enemies/roles.ts";
import { PLAYER_RADIUS } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { sweptIntoBox } from "../math/geometry.ts";
import type { World } from "../world.ts";
import { someFitted } from "./equipment.ts";
import { isExposed, strike } from "./health.ts";

/** Hurtboxes are generous, so only this share of one is solid to the player. */
export const SOLID_SHARE = 0.6;
const RAM_DAMAGE = 12;

export const isSolid = ({ layer, role }: EnemyKind): boolean =>
  role === "obstacle" || (layer === "air" && role !== "part");

export function updateRamming(world: World): void {
  const { player } = world;
  for (const enemy of world.enemies) {
    if (!isExposed(world)) return;
    const kind = kindIn(world, enemy.kind);
    if (enemy.hp <= 0 || !isSolid(kind)) continue;
    const { halfWidth, halfHeight } = bodyOf(kind, enemy);
    if (Math.abs(player.y - enemy.y) > halfHeight + PLAYER_RADIUS + Math.abs(player.vy - enemy.vy)) continue;
    const solid = SOLID_SHARE * (kind.role === "fodder" ? hullShareOf(enemy.mercy) : 1);
    const reachX = halfWidth * solid + PLAYER_RADIUS;
    const reachY = halfHeight * solid + PLAYER_RADIUS;
    if (!sweptIntoBox(player, enemy, reachX, reachY)) continue;
    const rammed = someFitted(world, (equipment, memory) => equipment.rams?.(world, memory, kind));
    if (!rammed) strike(world, enemy.kind, enemy.id);
    world.events.push({ type: "ram", id: enemy.id, kind: enemy.kind, x: enemy.x, y: enemy.y });
    damage(world, enemy, rammed ? enemy.hp : RAM_DAMAGE);
  }
}
