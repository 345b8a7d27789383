/** Behaviours that fly in a straight line. */
import { DOWN } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { pxPerSecond } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

export const coast = behaviour({
  name: "coast",
  about: "Flies on the way its nose points.",
  parameters: { speed: pxPerSecond(60, "Speed") },
  enter: (self) => ({ course: self.heading }),
  update(self, _world, { speed }, { course }) {
    flyAlong(self, course, speed);
  },
});

export const fall = behaviour({
  name: "fall",
  about: "Drifts straight down the screen.",
  parameters: { speed: pxPerSecond(40, "Speed") },
  update(self, _world, { speed }) {
    flyAlong(self, DOWN, speed);
  },
});
