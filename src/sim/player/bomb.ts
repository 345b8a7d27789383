/** Every bomb clears the bullets and keeps the plane safe for a moment. What else it does depends on the plane. */

import { damage } from "../enemies/damage.ts";
import { ticks } from "../field.ts";
import { planeOf } from "../game-content.ts";
import type { Enemy, Point, World } from "../world.ts";
import { someFitted } from "./equipment.ts";
import { isWithin } from "./shots.ts";

export const BLAST_TICKS = ticks(0.9);
const SAFE_TICKS = ticks(2);
/** A bomb that lasts does its damage in pulses, this many ticks apart. */
const PULSE_TICKS = 6;

/** Damages an enemy whose hurtbox comes within reach of a point. */
export function burn(world: World, enemy: Enemy, at: Point, heat: { reach: number; damage: number }): void {
  if (isWithin(world, enemy, at, heat.reach)) damage(world, enemy, heat.damage);
}

export function updateBomb(world: World, pressed: boolean): void {
  const { player } = world;
  if (player.blast > 0) {
    player.blast--;
    world.bullets.length = 0;
  } else if (pressed && player.bombs > 0 && player.respawnTicks === 0) {
    player.bombs--;
    detonate(world);
  }
  // One piece that saves the plane leaves the rest unspent.
  if (player.deathbombTicks === 1)
    someFitted(world, (equipment, memory) => {
      equipment.lastChance?.(world, memory);
      return player.deathbombTicks === 0;
    });
  if (player.bomb.left === 0) return;
  const { bomb } = planeOf(world);
  bomb.update?.(world);
  if (player.bomb.left % PULSE_TICKS === 0) bomb.pulse?.(world);
  player.bomb.left--;
}

/** Sets off the plane's bomb, without taking one from its stock. */
export function detonate(world: World): void {
  const { player } = world;
  const { x, y } = player;
  const { bomb } = planeOf(world);
  player.blast = BLAST_TICKS;
  player.bomb = { left: bomb.ticks, x, y };
  player.invulnerableTicks = Math.max(player.invulnerableTicks, SAFE_TICKS);
  player.deathbombTicks = 0;
  world.events.push({ type: "bomb", x, y });
  bomb.start?.(world);
  world.bullets.length = 0;
}
