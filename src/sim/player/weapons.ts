/** The player's guns: the plane's own, its wingmen's, and those that its equipment adds. */

import { type Barrel, barrelsOf, damageASecond, RELOAD_TICKS, WINGMAN_BARREL } from "../content/weapons.ts";
import { perTick } from "../field.ts";
import { cos, radians, sin, UP } from "../math/trig.ts";
import type { Point, Shot, World } from "../world.ts";
import { addShot } from "./add-shot.ts";
import { forEachFitted, someFitted } from "./equipment.ts";

/** How far from a plane's centre its shots appear, in px. */
const MUZZLE = 10;
/** Guns that do this much damage a second fire shots of the second size, and of the third. */
const SIZE_STEPS = [40, 62];

/** What equipment is given, to add its guns to the plane's. */
export interface Volley {
  /** As `shoot`, if it is the barrel's turn. */
  fire(from: Point, barrel: Barrel, scale: number, size?: number): void;
  /** The plane's `strengthOf`, and the size of its own shots. */
  strength: number;
  size: number;
}

/** The damage a second that the plane's level of power stands for, with its airframe and equipment. */
export const strengthOf = (world: World): number => damageASecond(world.player.power) * firepowerOf(world);

function firepowerOf(world: World): number {
  let { firepower } = world.player.specs;
  forEachFitted(world, (equipment, memory) => {
    firepower *= equipment.firepowerNow?.(world, memory) ?? 1;
  });
  return firepower;
}

export function fireWeapon(world: World, trigger: boolean): void {
  const { player } = world;
  if (player.reload > 0) player.reload--;
  if (!trigger || player.reload > 0 || player.respawnTicks > 0) return;
  if (someFitted(world, (equipment, memory) => equipment.mayFire?.(world, memory) === false)) return;
  player.reload = RELOAD_TICKS;
  fireVolley(world);
}

function fireVolley(world: World): void {
  const { player, shots } = world;
  const older = shots.length;
  const firepower = firepowerOf(world);
  const strength = damageASecond(player.power) * firepower;
  const size = SIZE_STEPS.filter((step) => strength >= step).length;
  const fire: Volley["fire"] = (from, barrel, scale, shotSize) => {
    const isItsTurn = Math.floor(world.tick / RELOAD_TICKS) % barrel.every === 0;
    if (isItsTurn) shoot(world, from, barrel, scale, shotSize);
  };
  for (const barrel of barrelsOf(player.weapon, player.power)) fire(player, barrel, firepower, size);
  for (const wingman of player.wingmen) fire(wingman, WINGMAN_BARREL, firepower);
  forEachFitted(world, (equipment, memory) => equipment.guns?.(world, memory, { fire, strength, size }));
  forEachFitted(world, (equipment, memory) => {
    if (equipment.fired) for (const shot of shots.slice(older)) equipment.fired(world, memory, shot);
  });
  world.events.push({ type: "shot", weapon: player.weapon, size });
}

/** Fires another shot like this one. */
export function copyShot(world: World, shot: Shot, change: Partial<Shot>): void {
  addShot(world, { ...shot, ...change, pierced: [] });
}

/** Fires one shot, with the barrel's damage multiplied by `scale`. */
export function shoot(world: World, from: Point, barrel: Barrel, scale = 1, size = 0): void {
  const { style, offset, degrees, speed, damage } = barrel;
  const angle = UP + radians(degrees);
  addShot(world, {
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
