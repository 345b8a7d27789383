/** How a pilot obeys the rule of a Daily's twist. It goes by the twist's marks, which are what a player sees. */
import {
  clamp,
  distance,
  HEIGHT,
  type Mark,
  marksOf,
  type Player,
  type Point,
  perTick,
  WIDTH,
  type World,
} from "../sim/internal.ts";
import type { Hazard, Target } from "./observation.ts";
import { stepTowards } from "./pilot.ts";
import { SHOT_SPEED, type Span } from "./plan.ts";

/** What the twist asks of a pilot now. It is empty with no twist, and for one that asks for no new habit. */
export interface Rule {
  /** The furthest below its target that it flies, in px. */
  range?: number;
  /** The lowest that it flies by choice. */
  floor?: number;
  ring?: Point & { radius: number };
  corridor?: Span;
  /** In px a tick, to the right. */
  wind?: number;
  /** It takes its thumb off when it has no need to move. */
  rests?: boolean;
  spendsBombs?: boolean;
  bounces?: boolean;
}

/** It keeps this far inside a ring or a corridor, in px, because they move while it reacts. */
const MARGIN = 14;
/** It closes to this share of the lamp's radius. */
const LAMP_SHARE = 0.8;
/** The room that it leaves for those that come from behind, in px. */
const ROOM_BEHIND = 120;
/** A pilot that rests does not stir for a goal this near, in px. */
const NEAR_ENOUGH = 12;
/** A shot gains this share of the wind's speed in each tick. */
const WINDAGE = 1 / 8;
/** So many enemies are worth a bomb. */
const CROWD = 3;

function ruleOf(mark: Mark): Rule {
  switch (mark.type) {
    case "lamp":
      return { range: LAMP_SHARE * mark.radius };
    case "ring":
      return { ring: mark };
    case "corridor":
      return { corridor: mark };
    case "wind":
      return { wind: perTick(mark.speed) };
    case "sight":
      return { rests: true };
    case "refill":
      return { spendsBombs: true };
    case "rails":
      return { bounces: true };
    default:
      return {};
  }
}

export function readRule(world: World): Rule {
  if (!world.twist) return {};
  // This one has no mark: its briefing says to keep off the bottom.
  if (world.twist === "tailgun") return { floor: HEIGHT - ROOM_BEHIND };
  return Object.assign({}, ...marksOf(world).map(ruleOf));
}

/** Where a target must be taken to be, for shots that the wind bends to hit it. */
export function upwind(target: Target, plane: Point, { wind }: Rule): Target {
  if (!wind) return target;
  const flying = Math.max(0, plane.y - target.y) / SHOT_SPEED;
  return { ...target, x: target.x - (WINDAGE * wind * flying * flying) / 2 };
}

/** The nearest place to a goal that keeps the rule. */
export function withinRule(goal: Point, plane: Point, { floor, ring, corridor, rests }: Rule): Point {
  if (floor) return { x: goal.x, y: Math.min(goal.y, floor) };
  if (corridor) return { x: clamp(goal.x, corridor.left + MARGIN, corridor.right - MARGIN), y: goal.y };
  if (ring) {
    const { x, y } = stepTowards(ring, goal, ring.radius - MARGIN);
    return { x: ring.x + x, y: ring.y + y };
  }
  return rests && distance(goal, plane) < NEAR_ENOUGH ? plane : goal;
}

/** A bullet that will bounce before it is level with the plane is as good as its reflection in that side. */
export function afterBounce(bullet: Hazard, plane: Point): Hazard {
  if (bullet.curve || bullet.vy <= 0) return bullet;
  const x = bullet.x + (bullet.vx * Math.max(0, plane.y - bullet.y)) / bullet.vy;
  if (x >= 0 && x <= WIDTH) return bullet;
  return { ...bullet, x: x < 0 ? -bullet.x : 2 * WIDTH - bullet.x, vx: -bullet.vx };
}

/** With bombs to spend, it keeps one for trouble and drops the rest on a boss or a crowd. */
export const isWorthBombing = ({ bombs, bomb }: Player, targets: Target[], { spendsBombs }: Rule): boolean =>
  !!spendsBombs &&
  bombs > 1 &&
  bomb.left === 0 &&
  (targets.length >= CROWD || targets.some(({ isBoss }) => isBoss));
