/** What a pilot can know: where the things on screen are, and how they are moving. */
import {
  type Beam,
  BULLET_RADIUS,
  bodyOf,
  contentKind,
  contentOf,
  cos,
  isBoss,
  isForkOpen,
  isStar,
  type Mover,
  onField,
  PLAYER_RADIUS,
  type Point,
  type Star,
  sin,
  solidShareOf,
  type World,
} from "../sim/internal.ts";
import { type Curve, curveOf, followCurve, type Look, look, type Velocity } from "./curves.ts";

/** Something that hurts when the player's centre comes within `radius`. */
export interface Hazard extends Mover {
  radius: number;
  curve?: Curve;
  /** Its velocity when it was first seen, if that may have changed since. */
  first?: Velocity;
  /** Where its curve will take it, once a plan has asked. */
  path?: Point[];
}

export interface Target extends Mover {
  /** How much nearer it seems than it is, in px, when the pilot picks what to shoot. */
  priority: number;
  isBoss: boolean;
}

export interface Observation extends Look {
  bullets: Hazard[];
  bodies: Hazard[];
  beams: Beam[];
  targets: Target[];
  supplies: Mover[];
  /** The stars that are still falling, oldest first. */
  stars: Star[];
  /** Whether a fork's signs are up. */
  atFork: boolean;
}

const PRIORITY = { scenery: 0, fodder: 0, regular: 30, part: 50, midboss: 30, boss: 30 };
const MEDIC_PRIORITY = 90;

/** Curves show only against an `earlier` look at the same world. */
export function observe(world: World, earlier?: Look): Observation {
  const { tick, bullets, enemies, pickups, progress } = world;
  const content = contentOf(world);
  const { velocities } = look(world, earlier);
  const beams = world.beams.map((beam) => ({ ...beam }));
  const observation: Observation = {
    tick,
    velocities,
    bullets: [],
    bodies: [],
    beams,
    targets: [],
    supplies: [],
    stars: [],
    atFork: isForkOpen(world),
  };
  for (const bullet of bullets) {
    const { x, y, vx, vy, shape } = bullet;
    const radius = PLAYER_RADIUS + BULLET_RADIUS[shape];
    observation.bullets.push({
      x,
      y,
      vx,
      vy,
      radius,
      curve: curveOf(bullet, tick, earlier),
      first: velocities.get(bullet)?.first,
    });
  }
  for (const enemy of enemies) {
    const kind = contentKind(content, enemy.kind);
    const { x, y, vx, vy, tell } = enemy;
    const { halfWidth, halfHeight } = bodyOf(kind, enemy);
    if (!onField(enemy, halfHeight)) continue;
    const solid = solidShareOf(kind);
    const radius = PLAYER_RADIUS + 1.2 * solid * Math.max(halfWidth, halfHeight);
    if (solid > 0) observation.bodies.push({ x, y, vx, vy, radius });
    if (enemy.dangerRadius > 0) observation.bodies.push({ x, y, vx, vy, radius: enemy.dangerRadius });
    if (kind.role === "obstacle") continue;
    observation.targets.push({
      x,
      y,
      vx,
      vy,
      priority: tell === "repair" ? MEDIC_PRIORITY : PRIORITY[kind.role],
      isBoss: isBoss(kind),
    });
  }
  // The arrow that announces an entry marks a lane to get out of.
  for (const { x, y, announced, route } of progress.arrivals) {
    if (!announced) continue;
    const [vx, vy] = [Math.round(cos(route.heading)), Math.round(sin(route.heading))];
    observation.bodies.push({ x: x + 60 * vx, y: y + 60 * vy, vx, vy, radius: 14 });
  }
  for (const pickup of pickups) {
    const { x, y, vx, vy } = pickup;
    if (!isStar(pickup)) observation.supplies.push({ x, y, vx, vy });
    else if (pickup.pull === 0) observation.stars.push({ ...pickup });
  }
  for (const { x, y } of world.rescues) observation.supplies.push({ x, y, vx: 0, vy: world.scrollStep });
  return observation;
}

/** Moves a thing on by some ticks, as if it kept its velocity, or its curve. */
export function project<T extends Mover & { curve?: Curve }>(thing: T, ticks: number): T {
  if (thing.curve) followCurve(thing, thing.curve, ticks);
  else {
    thing.x += thing.vx * ticks;
    thing.y += thing.vy * ticks;
  }
  return thing;
}
