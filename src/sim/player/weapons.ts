import { type Barrel, barrelsOf, RELOAD_TICKS, WINGMAN_BARREL } from "../content/weapons.ts";
import { perTick } from "../field.ts";
import { cos, radians, sin, UP } from "../math/trig.ts";
import type { Point, World } from "../world.ts";
import { specsOf } from "./loadout.ts";

/** How far ahead of a plane's centre its shots appear, in px. */
const MUZZLE = 10;

export function fireWeapon(world: World, trigger: boolean): void {
  const { player } = world;
  if (player.reload > 0) player.reload--;
  if (!trigger || player.reload > 0 || player.down > 0) return;
  player.reload = RELOAD_TICKS;
  for (const barrel of barrelsOf(player.weapon, player.power)) shoot(world, player, barrel);
  for (const wingman of player.wingmen) shoot(world, wingman, WINGMAN_BARREL);
  world.events.push({ type: "shot", weapon: player.weapon });
}

function shoot(world: World, from: Point, { style, offset, degrees, speed, damage, every }: Barrel): void {
  if (Math.floor(world.tick / RELOAD_TICKS) % every !== 0) return;
  const angle = UP + radians(degrees);
  world.shots.push({
    id: world.nextId++,
    style,
    x: from.x + offset,
    y: from.y - MUZZLE,
    vx: cos(angle) * perTick(speed),
    vy: sin(angle) * perTick(speed),
    damage: damage * specsOf(world.player).firepower,
    pierced: [],
  });
}
