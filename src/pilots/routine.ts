/** Ways of flying that never look at a bullet. The audit searches among them for one that gets through. */
import * as v from "valibot";
import {
  BOOLEAN,
  best,
  check,
  distance,
  type Enemy,
  fields,
  HEIGHT,
  kindIn,
  lerp,
  listUpTo,
  MAX_STEP,
  numberFrom,
  oneOf,
  onField,
  type Point,
  perTick,
  sum,
  TICKS_PER_SECOND,
  ticks,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import type { Pilot } from "./pilot.ts";
import { inBounds } from "./plan.ts";

export const FOLLOWED = ["toughest", "nearest", "column"] as const;
const BOMBING = ["timer", "struck"] as const;

export interface Routine {
  /** The points that it flies round, again and again. With one, it sits still. */
  points: Point[];
  /** Between the points, in px a second. */
  speed?: number;
  /** The seconds that it waits at each point. */
  pause?: number;
  /**
   * The points are offsets from the boss or the `toughest` enemy, or from the `nearest`. With `column`, only x is an
   * offset from the nearest. Without this they are places on the screen, and the routine is blind.
   */
  follows?: (typeof FOLLOWED)[number];
  holdsFire?: boolean;
  /** It bombs on a `timer`, or the moment that it is `struck`. */
  bombs?: (typeof BOMBING)[number];
}

const MOST_POINTS = 16;
const LONGEST_PAUSE = 60;

const PointSchema = fields({ x: numberFrom(-WIDTH, WIDTH), y: numberFrom(-HEIGHT, HEIGHT) });

export const RoutineSchema = fields({
  points: listUpTo(MOST_POINTS, "points", PointSchema, 1),
  speed: v.optional(numberFrom(1, MAX_STEP * TICKS_PER_SECOND)),
  pause: v.optional(numberFrom(0, LONGEST_PAUSE)),
  follows: v.optional(oneOf(FOLLOWED)),
  holdsFire: v.optional(BOOLEAN),
  bombs: v.optional(oneOf(BOMBING)),
});

export const DEFAULT_SPEED = 60;
export const BOMB_TIMER_SECONDS = 20;

/** Gives where on its round a routine is after so many seconds. */
function roundOf({ points, speed = DEFAULT_SPEED, pause = 0 }: Routine): (seconds: number) => Point {
  const legs = points.map((from, index) => {
    const to = points[(index + 1) % points.length] as Point;
    return { from, to, flying: distance(from, to) / speed };
  });
  const lap = sum(legs.map(({ flying }) => pause + flying));
  return (seconds) => {
    let left = lap > 0 ? seconds % lap : 0;
    for (const { from, to, flying } of legs) {
      if (left <= pause) return from;
      const share = (left - pause) / flying;
      if (share < 1) return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
      left -= pause + flying;
    }
    return points[0] as Point;
  };
}

function followedBy({ follows }: Routine, world: World): Enemy | undefined {
  const boss = follows === "toughest" && world.enemies.find(({ id }) => id === world.bossId);
  if (boss) return boss;
  const targets = world.enemies.filter(
    (enemy) => onField(enemy) && !["obstacle", "scenery"].includes(kindIn(world, enemy.kind).role),
  );
  return best(targets, (enemy) => (follows === "toughest" ? enemy.maxHp : -distance(enemy, world.player)));
}

/** Gives where a routine wants the plane to be. With nobody to follow, that is where it is. */
export function goalOf(routine: Routine): (world: World) => Point {
  const pointAt = roundOf(routine);
  return (world) => {
    const { x, y } = pointAt(perTick(world.tick));
    if (!routine.follows) return inBounds(x, y);
    const enemy = followedBy(routine, world);
    if (!enemy) return { x: world.player.x, y: world.player.y };
    return inBounds(enemy.x + x, routine.follows === "column" ? y : enemy.y + y);
  };
}

export function routinePilot(routine: Routine): Pilot {
  const { holdsFire, bombs } = check("routinePilot", RoutineSchema, routine);
  const goalIn = goalOf(routine);
  return (world) => {
    const { player, tick } = world;
    const { x, y } = goalIn(world);
    const isDue = bombs === "timer" && (tick + 1) % ticks(BOMB_TIMER_SECONDS) === 0;
    const bomb = isDue || (bombs === "struck" && player.deathbombTicks > 0);
    return { dx: x - player.x, dy: y - player.y, fire: !holdsFire, bomb };
  };
}
