import { perTick } from "../../field.ts";
import { bearing, length } from "../../math/geometry.ts";
import { atan2, DOWN, radians, turnTowards } from "../../math/trig.ts";
import type { Enemy, Route } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
import { flyAlong } from "../steering.ts";
import { keepSlot, takeTurn } from "./formation.ts";
import { BENDS, splineTangent } from "./paths.ts";

/** How far from straight down a plane that leaves its slot turns towards the player. */
const STEEPEST_DIVE = radians(45);

/** `along` is px flown, or on a spline the number of points passed. */
interface PathProgress {
  along: number;
  course: number;
}

export const startOfPath = ({ route }: Enemy): PathProgress => ({ along: 0, course: route.heading });

export const hasFlownSpline = ({ via }: Route, { along }: PathProgress): boolean => along >= via.length - 1;

/** One tick along its route. Past a spline's last point it flies straight on. */
export function followPath(self: Enemy, progress: PathProgress, speed: number, radius: number): void {
  const { path, side, via, heading } = self.route;
  if (path !== "spline") {
    const bend = side * BENDS[path](progress.along, radius);
    // A curve bends towards the middle of the screen: from a side, that is downwards.
    progress.course = heading > 0 && heading < 2 * DOWN ? heading - bend : heading + bend;
    progress.along += perTick(speed);
  } else if (!hasFlownSpline(self.route, progress)) {
    const tangent = splineTangent(via, progress.along);
    progress.course = atan2(tangent.y, tangent.x);
    progress.along += perTick(speed) / Math.max(1, length(tangent.x, tangent.y));
  }
  flyAlong(self, progress.course, speed);
}

export const pattern = behaviour({
  name: "pattern",
  about: "Flies the path that its wave gave it. Told to hold, it takes its slot and dives in its turn.",
  holds: true,
  parameters: {
    speed: pxPerSecond(80, "Speed along the path"),
    radius: px(34, "The size of the path's curves", { min: 10, max: 100 }),
  },
  enter: startOfPath,
  update(self, world, { speed, radius }, progress) {
    const { route } = self;
    if (route.hold && takeTurn(self, world, route.hold)) {
      const heading = turnTowards(DOWN, bearing(self, world.player), STEEPEST_DIVE);
      const path = route.path === "spline" ? "straight" : route.path;
      self.route = { ...route, heading, path, hold: null };
      self.target = null;
      progress.along = 0;
    }
    const { hold } = self.route;
    if (hold && hasFlownSpline(route, progress)) keepSlot(self, world, hold, speed);
    else followPath(self, progress, speed, radius);
  },
});
