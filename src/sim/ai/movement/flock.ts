/** Reynolds's three rules for a flock, and a fourth for keeping out of the player's fire. */
import { perTick, ticks, WIDTH } from "../../field.ts";
import { distance, length } from "../../math/geometry.ts";
import { clamp, lerp, sideOf } from "../../math/scalar.ts";
import { atan2, radians, turnTowards } from "../../math/trig.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { behaviour, condition } from "../behaviour.ts";
import { degreesPerSecond, px, pxPerSecond, seconds, share } from "../parameter.ts";
import { flyAlong } from "../steering.ts";
import { showTell } from "../tell.ts";

/** The living of its own squadron and kind, itself included. */
export const flockOf = ({ squad, kind }: Enemy, { enemies }: World): Enemy[] =>
  enemies.filter((other) => other.squad === squad && other.kind === kind && other.hp > 0);

export function centreOf(flock: Point[]): Point {
  const centre = { x: 0, y: 0 };
  for (const { x, y } of flock) {
    centre.x += x / flock.length;
    centre.y += y / flock.length;
  }
  return centre;
}

/** It matches the course of those within this many px. */
const NEIGHBOURHOOD = 50;
/** Each rule's pull is about 1 at this many px from what it pulls towards. */
const REACH = { centre: 24, roostX: 90, roostY: 50 };
/** Not colliding comes before the other rules. */
const SEPARATION_WEIGHT = 5;

export const flock = behaviour({
  name: "flock",
  about: "Keeps clear of its neighbours, flies as they do, and makes for the middle of its squadron.",
  parameters: {
    speed: pxPerSecond(80, "Speed"),
    turnRate: degreesPerSecond(300, "How fast it turns", { max: 600 }),
    separation: px(20, "How near it lets a neighbour come", { min: 1, max: 60 }),
    alignment: share(0.7, "How much it matches its neighbours' course"),
    cohesion: share(0.5, "How much it makes for the middle of the flock"),
    depth: px(140, "The height round which the flock wheels", { min: 60, max: 250 }),
  },
  update(self, world, { speed, turnRate, separation, alignment, cohesion, depth }) {
    const mates = flockOf(self, world);
    const centre = centreOf(mates);
    const course = { x: 0, y: 0 };
    const wish = {
      x: (cohesion * (centre.x - self.x)) / REACH.centre + (WIDTH / 2 - self.x) / REACH.roostX,
      y: (cohesion * (centre.y - self.y)) / REACH.centre + (depth - self.y) / REACH.roostY,
    };
    for (const mate of mates) {
      const away = distance(self, mate);
      if (away === 0 || away > NEIGHBOURHOOD) continue;
      course.x += mate.vx;
      course.y += mate.vy;
      const push = (SEPARATION_WEIGHT * Math.max(0, 1 - away / separation)) / away;
      wish.x += (self.x - mate.x) * push;
      wish.y += (self.y - mate.y) * push;
    }
    const match = alignment / (length(course.x, course.y) || 1);
    const wanted = atan2(wish.y + course.y * match, wish.x + course.x * match);
    flyAlong(self, turnTowards(self.heading, wanted, radians(perTick(turnRate))), speed);
  },
});

/** The x from which, and to which, the shots that are nearly here will cross its height. Homing ones it cannot read. */
function laneOfFire(self: Enemy, { shots }: World, horizon: number): [left: number, right: number] {
  let left = Number.POSITIVE_INFINITY;
  let right = Number.NEGATIVE_INFINITY;
  for (const { x, y, vx, vy, style } of shots) {
    const due = (self.y - y) / vy;
    if (style === "homing" || !(due > -2 && due < horizon)) continue;
    left = Math.min(left, x + vx * due);
    right = Math.max(right, x + vx * due);
  }
  return [left, right];
}

/** It starts to edge away this many px before its clearance. */
const EASING = 22;
/** It needs this many px between the fire and the screen's side. With fewer, it dashes across the fire. */
const ROOM = 14;
const STARTLED_SECONDS = 0.8;

export const part = behaviour({
  name: "part",
  about: "Swerves out of the lane that the player's shots are coming up, by the nearer edge.",
  parameters: {
    dodgeSpeed: pxPerSecond(240, "Sideways speed"),
    foresight: seconds(0.25, "How far ahead it sees shots coming", { max: 1 }),
    clearance: px(12, "How wide a berth it gives them", { max: 40 }),
  },
  update(self, world, { dodgeSpeed, foresight, clearance }) {
    const [left, right] = laneOfFire(self, world, ticks(foresight));
    if (left > right || !self.entered) return;
    const nearer = sideOf(self.x - (left + right) / 2);
    const side = (nearer < 0 ? left : WIDTH - right) < ROOM ? -nearer : nearer;
    const edge = side < 0 ? left : right;
    const urge = clamp(1 - (side * (self.x - edge) - clearance) / EASING, 0, 1);
    if (urge === 0) return;
    // Pressed against the screen's side, it stays in view.
    const swerve = lerp(self.vx, side * perTick(dodgeSpeed), urge * urge);
    self.vx = clamp(self.x + swerve, Math.min(self.x, 2), Math.max(self.x, WIDTH - 2)) - self.x;
    self.target = { x: self.x - side * clearance, y: self.y };
    if (urge > 0.75 || flockOf(self, world).some(({ x }) => side * (x - edge) < 0))
      showTell(self, world, "part", STARTLED_SECONDS);
  },
});

export const closed = condition({
  name: "closed",
  about: "Its whole flock is together, and none of it has lately had to part.",
  parameters: {
    huddle: px(48, "How near the middle of the flock each must be", { min: 20 }),
    settle: seconds(2.5, "The least time that the state lasts"),
  },
  update(self, world, { huddle, settle }) {
    if (self.stateAge < ticks(settle)) return false;
    const mates = flockOf(self, world);
    // The first to find it so has already changed state and moved. The rest go with it.
    if (mates.some(({ state, stateAge }) => state !== self.state && stateAge <= 1)) return true;
    const centre = centreOf(mates);
    return mates.every((mate) => mate.entered && mate.tell !== "part" && distance(mate, centre) < huddle);
  },
});
