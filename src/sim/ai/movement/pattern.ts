import { HEIGHT, perTick } from "../../field.ts";
import { length } from "../../math/geometry.ts";
import { atan2, DOWN, UP } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
import { flyAlong } from "../steering.ts";
import { BENDS, splineTangent } from "./paths.ts";

export const pattern = behaviour({
  name: "pattern",
  about: "Flies the path that its wave gave it, whatever the player does.",
  parameters: {
    speed: pxPerSecond(80, "Speed along the path"),
    radius: px(34, "The size of the path's curves", { min: 10, max: 100 }),
  },
  // `along` is px flown, or on a spline the number of points passed.
  enter: (self) => ({ along: 0, course: self.route.y > HEIGHT ? UP : DOWN }),
  update(self, _world, { speed, radius }, memory) {
    const { path, side, via, y } = self.route;
    if (path !== "spline") {
      const bend = side * BENDS[path](memory.along, radius);
      memory.course = y > HEIGHT ? UP + bend : DOWN - bend;
      memory.along += perTick(speed);
    } else if (memory.along < via.length - 1) {
      const tangent = splineTangent(via, memory.along);
      memory.course = atan2(tangent.y, tangent.x);
      memory.along += perTick(speed) / Math.max(1, length(tangent.x, tangent.y));
    }
    flyAlong(self, memory.course, speed);
  },
});
