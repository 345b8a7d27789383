/** The player's guns: the plane's own, its wingmen's, and those that its trick or modules add. */
import {
  type Barrel,
  barrelsOf,
  DRONE_BARREL,
  damageASecond,
  RELOAD_TICKS,
  TAIL_BARRELS,
  WINGMAN_BARREL,
} from "../content/weapons.ts";
import { perTick } from "../field.ts";
import { cos, radians, sin, UP } from "../math/trig.ts";
import type { Point, World } from "../world.ts";
import { isFitted, specsOf } from "./loadout.ts";
import { isStill } from "./play-style.ts";

/** How far from a plane's centre its shots appear, in px. */
const MUZZLE = 10;
/** What a tripod multiplies damage by. */
const TRIPOD = { still: 1.45, moving: 0.8 };
/** Guns that do this much damage a second fire shots of the second size, and of the third. */
const SIZE_STEPS = [40, 62];

/** The damage a second that the plane's level of power stands for, with its airframe and modules. */
export const strengthOf = (world: World): number => damageASecond(world.player.power) * firepowerOf(world);

function firepowerOf(world: World): number {
  const { firepower } = specsOf(world.player);
  if (!isFitted(world.player, "tripod")) return firepower;
  return firepower * (isStill(world) ? TRIPOD.still : TRIPOD.moving);
}

export function fireWeapon(world: World, trigger: boolean): void {
  const { player } = world;
  if (player.reload > 0) player.reload--;
  if (!trigger || player.reload > 0 || player.respawnTicks > 0) return;
  player.reload = RELOAD_TICKS;
  const [firepower, strength] = [firepowerOf(world), strengthOf(world)];
  const size = SIZE_STEPS.filter((step) => strength >= step).length;
  const fire = (from: Point, barrel: Barrel, scale: number, shotSize = 0): void => {
    if (Math.floor(world.tick / RELOAD_TICKS) % barrel.every === 0)
      shoot(world, from, barrel, scale, shotSize);
  };
  for (const barrel of barrelsOf(player.weapon, player.power)) fire(player, barrel, firepower, size);
  for (const wingman of player.wingmen) fire(wingman, WINGMAN_BARREL, firepower);
  for (const drone of player.drones) fire(drone, DRONE_BARREL, strength, size);
  if (isFitted(player, "tailgun")) for (const barrel of TAIL_BARRELS) fire(player, barrel, strength);
  world.events.push({ type: "shot", weapon: player.weapon, size });
}

/** Fires one shot, with the barrel's damage multiplied by `scale`. */
export function shoot(world: World, from: Point, barrel: Barrel, scale = 1, size = 0): void {
  const { style, offset, degrees, speed, damage } = barrel;
  const angle = UP + radians(degrees);
  world.shots.push({
    id: world.nextId++,
    style,
    size,
    x: from.x + offset,
    // The outer barrels are set back, so that a volley has the shape of an arrowhead.
    y: from.y + MUZZLE * sin(angle) + Math.abs(offset) / 2,
    vx: cos(angle) * perTick(speed),
    vy: sin(angle) * perTick(speed),
    damage: damage * scale,
    pierced: [],
  });
}
