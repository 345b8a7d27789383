import { canopy, paint, round, wing } from "../../../sprites/kit/layers.ts";
import { headings } from "../../../sprites/kit/poses.ts";
import { oval, polygon, rect } from "../../../sprites/kit/shapes.ts";

// Shown in the docs:
export const wasp = headings(
  [
    wing("orange", polygon("0,-3 10,-6 10,-2 0,5")),
    paint("iron", rect(6, -7, 7, 5)),
    round("steel", oval(0, 0, 2.6, 9)),
    canopy(3, 1.5, 2.6),
  ],
  { exhausts: [[0, -9]] },
);
