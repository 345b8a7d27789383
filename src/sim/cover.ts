/** What hides the player from enemies that look for it: low clouds, and obstacles in the line of sight. */
import { perTick, WIDTH } from "./field.ts";
import { kindIn } from "./game-content.ts";
import { closestApproach, distance } from "./math/geometry.ts";
import { retain } from "./math/lists.ts";
import type { Cloud, Enemy, World } from "./world.ts";

const CLOUD_RADIUS = 36;
const MOST_CLOUDS = 2;
/** In px a second. A cloud blows in and out quickly, and lingers while it is wholly on screen. */
const WIND = { gust: 70, drift: 20 };

/** Blows a cloud across the screen at height `y`: rightwards if `side` is 1, leftwards if -1. */
export function addCloud({ clouds }: World, side: number, y: number): void {
  if (clouds.length >= MOST_CLOUDS) return;
  const x = WIDTH / 2 - side * (WIDTH / 2 + CLOUD_RADIUS);
  clouds.push({ x, y, vx: side * perTick(WIND.gust), vy: 0, radius: CLOUD_RADIUS });
}

const offCentre = ({ x }: Cloud): number => Math.abs(x - WIDTH / 2);
const isInSky = (cloud: Cloud): boolean => offCentre(cloud) <= WIDTH / 2 + cloud.radius;

export function updateClouds({ clouds }: World): void {
  for (const cloud of clouds) {
    const speed = offCentre(cloud) > WIDTH / 2 - cloud.radius ? WIND.gust : WIND.drift;
    cloud.vx = Math.sign(cloud.vx) * perTick(speed);
    cloud.x += cloud.vx;
  }
  retain(clouds, isInSky);
}

export const isInCloud = ({ clouds, player }: World): boolean =>
  clouds.some((cloud) => distance(cloud, player) <= cloud.radius);

/** How near an enemy's centre a line of sight is blocked, in px. Only an obstacle blocks it at all. */
export function shadeRadius(enemy: Enemy, world: World): number {
  const { role, halfWidth, halfHeight } = kindIn(world, enemy.kind);
  return role === "obstacle" ? Math.max(halfWidth, halfHeight) : 0;
}

export function isHiddenFrom(self: Enemy, world: World): boolean {
  const { player, enemies } = world;
  const blocks = (other: Enemy): boolean =>
    other !== self &&
    closestApproach(self.x - other.x, self.y - other.y, player.x - self.x, player.y - self.y) <
      shadeRadius(other, world);
  return isInCloud(world) || enemies.some(blocks);
}
