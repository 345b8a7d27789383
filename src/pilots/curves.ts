/** How a pilot sees that a bullet is turning or changing speed: by comparing two looks at the screen. */
import {
  atan2,
  type Bullet,
  cos,
  isPlain,
  length,
  type Mover,
  radians,
  sin,
  type World,
  wrapAngle,
} from "../sim/internal.ts";

/** How much a bullet's course, in radians, and its speed change in a tick. */
export interface Curve {
  turn: number;
  gain: number;
}

/** The velocity of each bullet whose shape says that it may change: in one look, and when it was first seen. */
export interface Look {
  tick: number;
  velocities: Map<Bullet, { now: Velocity; first: Velocity }>;
}

export type Velocity = Pick<Mover, "vx" | "vy">;

/** A change faster than these is seen as a jump, which is not expected to go on. */
const SHARPEST = { turn: radians(6), gain: 0.15 };

export function look({ tick, bullets }: World, earlier?: Look): Look {
  const velocities: Look["velocities"] = new Map();
  for (const bullet of bullets) {
    if (isPlain(bullet.shape)) continue;
    const now = { vx: bullet.vx, vy: bullet.vy };
    velocities.set(bullet, { now, first: earlier?.velocities.get(bullet)?.first ?? now });
  }
  return { tick, velocities };
}

export function curveOf(bullet: Bullet, tick: number, earlier?: Look): Curve | undefined {
  const before = earlier?.velocities.get(bullet)?.now;
  if (!earlier || !before || (before.vx === bullet.vx && before.vy === bullet.vy)) return undefined;
  const elapsed = tick - earlier.tick;
  const turn = wrapAngle(atan2(bullet.vy, bullet.vx) - atan2(before.vy, before.vx)) / elapsed;
  const gain = (length(bullet.vx, bullet.vy) - length(before.vx, before.vy)) / elapsed;
  return { turn: Math.abs(turn) > SHARPEST.turn ? 0 : turn, gain: Math.abs(gain) > SHARPEST.gain ? 0 : gain };
}

/** Moves a thing on along a curve. One that is slowing down is expected to stop, not to reverse. */
export function followCurve(thing: Mover, { turn, gain }: Curve, ticks: number): void {
  const [speed, course] = [length(thing.vx, thing.vy), atan2(thing.vy, thing.vx)];
  const velocityAt = (time: number): Velocity => {
    const now = Math.max(0, speed + gain * time);
    return { vx: cos(course + turn * time) * now, vy: sin(course + turn * time) * now };
  };
  const mean = velocityAt(ticks / 2);
  thing.x += mean.vx * ticks;
  thing.y += mean.vy * ticks;
  Object.assign(thing, velocityAt(ticks));
}
