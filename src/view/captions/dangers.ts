/** What text must keep clear of, besides other text and the plane. */
import {
  type Beam,
  bodyOf,
  distance,
  type Enemy,
  isBoss,
  isGrounded,
  kindIn,
  lerp,
  type World,
} from "../../sim/internal.ts";
import { type Box, touches } from "./box.ts";

/** About the radius at which the largest bullets are drawn, in px. */
const BULLET_PX = 8;

function isIn(box: Box, world: World, enemy: Enemy, ahead = 0): boolean {
  const { halfWidth, halfHeight } = bodyOf(kindIn(world, enemy.kind), enemy);
  return touches(box, enemy.x + enemy.vx * ahead, enemy.y + enemy.vy * ahead, halfWidth + 2, halfHeight + 2);
}

function crosses(box: Box, beam: Beam): boolean {
  const { x, y, toX, toY, width } = beam;
  const step = BULLET_PX / distance(beam, { x: toX, y: toY });
  for (let share = 0; share <= 1; share += step)
    if (touches(box, lerp(x, toX, share), lerp(y, toY, share), width / 2 + BULLET_PX / 2)) return true;
  return false;
}

/** How many enemies, bullets and beams will be in a box so many ticks `ahead`, if they hold their courses. */
export function dangersIn(box: Box, world: World, ahead = 0): number {
  let count = 0;
  for (const { x, y, vx, vy } of world.bullets)
    if (touches(box, x + vx * ahead, y + vy * ahead, BULLET_PX)) count++;
  for (const beam of world.beams) if (crosses(box, beam)) count++;
  for (const enemy of world.enemies)
    if (kindIn(world, enemy.kind).role !== "scenery" && isIn(box, world, enemy, ahead)) count++;
  return count;
}

/** Whether something that the plane could fly into is in a box. */
export const isCrossed = (box: Box, world: World): boolean =>
  world.enemies.some((enemy) => {
    const kind = kindIn(world, enemy.kind);
    return (!isGrounded(kind) || kind.role === "obstacle") && isIn(box, world, enemy);
  });

export const hasBoss = (box: Box, world: World): boolean =>
  world.enemies.some((enemy) => isBoss(kindIn(world, enemy.kind)) && isIn(box, world, enemy));
