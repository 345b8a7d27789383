import { canopy, paint, round, wing } from "../../../sprites/kit/layers.ts";
import { headings } from "../../../sprites/kit/poses.ts";
import { oval, polygon, rect, repeated } from "../../../sprites/kit/shapes.ts";

// Shown in the docs:
export const wasp = headings([
  wing("steel", polygon("0,0 9,-5 10,-2 0,4")),
  round("gold", oval(0, 0, 3.4, 10)),
  paint("iron", repeated(rect(0, -7, 2, -7), 3, 0, 3)),
  canopy(5, 1.6, 2.4),
]);
