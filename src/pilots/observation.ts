/** What a pilot can know: where the things on screen are, and how they are moving. */
import {
  BULLET_RADIUS,
  contentOf,
  isSolid,
  kindNamed,
  type Mover,
  onField,
  PLAYER_RADIUS,
  SOLID_SHARE,
  type World,
} from "../sim/internal.ts";

/** Something that hurts when the player's centre comes within `radius`. */
export interface Hazard extends Mover {
  radius: number;
}

export interface Target extends Mover {
  /** How much nearer it seems than it is, in px, when the pilot picks what to shoot. */
  priority: number;
}

export interface Observation {
  tick: number;
  bullets: Hazard[];
  bodies: Hazard[];
  targets: Target[];
  supplies: Mover[];
}

const PRIORITY = { fodder: 0, regular: 30, part: 50, midboss: 30, boss: 30 };
const MEDIC_PRIORITY = 90;

export function observe(world: World): Observation {
  const { tick, bullets, enemies, pickups, progress } = world;
  const content = contentOf(world);
  const observation: Observation = { tick, bullets: [], bodies: [], targets: [], supplies: [] };
  for (const { x, y, vx, vy, shape } of bullets) {
    observation.bullets.push({ x, y, vx, vy, radius: PLAYER_RADIUS + BULLET_RADIUS[shape] });
  }
  for (const enemy of enemies) {
    const kind = kindNamed(content, enemy.kind);
    const { x, y, vx, vy, tell } = enemy;
    if (!onField(enemy, kind.halfHeight)) continue;
    const radius = PLAYER_RADIUS + 1.2 * SOLID_SHARE * Math.max(kind.halfWidth, kind.halfHeight);
    if (isSolid(kind)) observation.bodies.push({ x, y, vx, vy, radius });
    if (kind.role === "obstacle") continue;
    observation.targets.push({
      x,
      y,
      vx,
      vy,
      priority: tell === "repair" ? MEDIC_PRIORITY : PRIORITY[kind.role],
    });
  }
  // The arrow that announces an entry from behind marks a lane to get out of.
  for (const { x, y, announced } of progress.arrivals) {
    if (announced) observation.bodies.push({ x, y: y - 60, vx: 0, vy: -1, radius: 14 });
  }
  for (const { x, y, vx, vy } of pickups) observation.supplies.push({ x, y, vx, vy });
  return observation;
}

/** Moves a thing on by some ticks, as if it kept its velocity. */
export function project<T extends Mover>(thing: T, ticks: number): T {
  thing.x += thing.vx * ticks;
  thing.y += thing.vy * ticks;
  return thing;
}
