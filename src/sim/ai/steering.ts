import { bodyOf } from "../enemies/roles.ts";
import { HEIGHT, perTick, WIDTH } from "../field.ts";
import { kindIn } from "../game-content.ts";
import { length } from "../math/geometry.ts";
import { clamp, sideOf } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import type { Enemy, Mover, Point, World } from "../world.ts";

/** How near the screen's sides an enemy chooses to go, in px. */
export const EDGE = 18;

/** Sets the velocity along an angle. Speeds here are px a second. */
export function flyAlong(self: Enemy, angle: number, speed: number): void {
  self.vx = cos(angle) * perTick(speed);
  self.vy = sin(angle) * perTick(speed);
}

/** Sets the velocity straight at a point, never past it, and tells whether this tick gets there. */
export function flyTo(self: Enemy, goal: Point, speed: number): boolean {
  const away = length(goal.x - self.x, goal.y - self.y);
  const arrives = away <= perTick(speed);
  const share = arrives ? 1 : perTick(speed) / away;
  self.vx = (goal.x - self.x) * share;
  self.vy = (goal.y - self.y) * share;
  self.target = { x: goal.x, y: goal.y };
  return arrives;
}

/** The nearest point at which an enemy is well on screen and can be shot at from below. */
export const inReach = (x: number, y: number): Point => ({
  x: clamp(x, EDGE, WIDTH - EDGE),
  y: clamp(y, 36, HEIGHT - 110),
});

/** The nearest x at which all of an enemy is on screen. */
export function inView(self: Enemy, world: World, x: number): number {
  const { halfWidth } = bodyOf(kindIn(world, self.kind), self);
  return clamp(x, halfWidth, WIDTH - halfWidth);
}

/** The player as enemies see it: a finger's jitter is smoothed out of its velocity. */
export const smoothedPlayer = ({ player, playStyle }: World): Mover => ({
  x: player.x,
  y: player.y,
  vx: playStyle.vx,
  vy: playStyle.vy,
});

/** Sends an enemy away, as if its stay were over. */
export function dismiss(self: Enemy): void {
  self.dismissed = true;
}

/** The boss that it is mounted on, the carrier that launched it or the leader that it follows, while alive. */
export const parentOf = (self: Enemy, world: World): Enemy | undefined =>
  world.enemies.find(({ id, hp }) => id === self.parent && hp > 0);

/** The boss that a part is mounted on. Any other enemy is its own hull. */
export const hullOf = (self: Enemy, world: World): Enemy =>
  (self.mount !== null && parentOf(self, world)) || self;

/** -1 for a part on its boss's left, or an enemy whose route is mirrored. Otherwise 1. */
export function sideOfEnemy(self: Enemy, world: World): number {
  const hull = hullOf(self, world);
  if (hull === self) return self.route.side;
  return sideOf(bodyOf(kindIn(world, hull.kind), hull).mounts[self.mount as number]?.x ?? 0);
}

export function countChildren(self: Enemy, world: World, kind: string): number {
  let children = 0;
  for (const other of world.enemies) if (other.parent === self.id && other.kind === kind) children++;
  return children;
}
