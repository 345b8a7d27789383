import { HEIGHT } from "../../field.ts";
import { DOWN, UP } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { pxPerSecond } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

export const withdraw = behaviour({
  name: "withdraw",
  about: "Leaves by the top, or by the foot if it is nearly there.",
  parameters: { exitSpeed: pxPerSecond(80, "Speed", { min: 40 }) },
  enter: (self) => ({ course: self.y > HEIGHT * 0.7 ? DOWN : UP }),
  update(self, _world, { exitSpeed }, { course }) {
    flyAlong(self, course, exitSpeed);
  },
});
