import { WIDTH } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { best, range } from "../../math/lists.ts";
import { clamp } from "../../math/scalar.ts";
import type { Enemy, Point } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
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
