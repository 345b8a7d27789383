import { perTick, WIDTH } from "../../field.ts";
import { bearing, distance } from "../../math/geometry.ts";
import { best, range } from "../../math/lists.ts";
import { clamp } from "../../math/scalar.ts";
import { DOWN, radians, sin, TURN, turnTowards } from "../../math/trig.ts";
import type { Enemy, Point } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { degrees, degreesPerSecond, px, pxPerSecond, seconds } from "../parameter.ts";
import { EDGE, flyTo } from "../steering.ts";

/** The corners of a box under the enemy's lane, in the order it flies them. */
function waypointsOf(
  { route }: Enemy,
  { depth, width, height }: Record<"depth" | "width" | "height", number>,
): Point[] {
  const centre = clamp(route.x, EDGE + width / 2, WIDTH - EDGE - width / 2);
  const near = centre - (route.side * width) / 2;
  const far = centre + (route.side * width) / 2;
  return [
    { x: near, y: depth },
    { x: near, y: depth + height },
    { x: far, y: depth + height },
    { x: far, y: depth },
  ];
}

export const patrol = behaviour({
  name: "patrol",
  about: "Flies round four waypoints, and rejoins them where it is nearest.",
  parameters: {
    speed: pxPerSecond(60, "Speed"),
    depth: px(70, "How far down the screen the route starts", { min: 30, max: 200 }),
    width: px(110, "The route's width", { min: 10, max: 200 }),
    height: px(90, "The route's height", { min: 10, max: 150 }),
  },
  enter(self, _world, params) {
    const waypoints = waypointsOf(self, params);
    const at = (index: number): Point => waypoints[index % waypoints.length] as Point;
    // The leg that it is on is the one that a detour through its position lengthens least.
    const detour = (end: number): number =>
      distance(at(end - 1), self) + distance(self, at(end)) - distance(at(end - 1), at(end));
    const legs = range(waypoints.length).map((index) => index + 1);
    return { waypoints, next: self.entered ? (best(legs, (end) => -detour(end)) ?? 0) : 0 };
  },
  update(self, _world, { speed }, memory) {
    if (flyTo(self, memory.waypoints[memory.next % memory.waypoints.length] as Point, speed)) memory.next++;
  },
  inspect: (_self, _params, { waypoints }) => ({ waypoints }),
});

export const lookRound = behaviour({
  name: "lookRound",
  about: "Sweeps its gaze from side to side.",
  parameters: {
    sweep: degrees(70, "How far to each side it looks"),
    period: seconds(1.4, "The time for one look both ways", { min: 0.3 }),
  },
  update(self, _world, { sweep, period }) {
    const gaze = DOWN + radians(sweep) * sin((TURN * perTick(self.age)) / period);
    self.aim = turnTowards(self.aim, gaze, radians(8));
    if (self.vx === 0 && self.vy === 0) self.heading = turnTowards(self.heading, gaze, radians(8));
  },
});

export const watchPlayer = behaviour({
  name: "watchPlayer",
  about: "Turns its gun, or its gaze, towards the player.",
  parameters: { traverse: degreesPerSecond(200, "How fast it turns") },
  update(self, { player }, { traverse }) {
    self.aim = turnTowards(self.aim, bearing(self, player), radians(perTick(traverse)));
  },
});

export const facePlayer = behaviour({
  name: "facePlayer",
  about: "Holds still with its nose on the player.",
  parameters: { traverse: degreesPerSecond(300, "How fast it turns") },
  update(self, { player }, { traverse }) {
    self.heading = turnTowards(self.heading, bearing(self, player), radians(perTick(traverse)));
    self.aim = self.heading;
  },
});
