/** A larger version of the dodger: gold facets, and wings swept forward. */
import { lamp, paint, slab } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { grille, seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const mirage = hull(
  [
    slab("iron", polygon("3,-16 9,-37 13,-39 13,-14"), 2),
    paint("gold", rect(6, -40, 14, -33)),
    slab("iron", repeated(polygon("24,-8 27,-26 31,-21 30,-6"), 3, 7, 4), 2),
    slab("gold", polygon("0,-21 22,-19 44,-9 52,7 50,25 42,10 26,7 12,16 0,18"), 4),
    paint("iron", polygon("45,-8 53,7 51,26 46,16 48,7"), -1),
    paint("orange", polygon("10,-2 24,-6 24,2 10,10")),
    seams([24, -17, 24, 7], [29, -15, 29, -8], [24, 3, 43, 6], [12, 12, 26, 3]),
    lamp("glass", rod(44, 3, 47, 11, 0.8)),
    slab("gold", polygon("0,19 17,21 20,29 12,26 0,29"), 2),
    paint("iron", rect(16, 19, 21, 30), -1),
    slab("iron", polygon("0,-29 6,-24 11,-6 10,12 6,28 0,44"), 4),
    slab("gold", polygon("0,-22 4,-18 6,-4 4,6 0,9"), 5),
    ...grille(8, -5, 9, 6),
    paint("gold", rect(0, 35, 6, 45)),
    slab("glass", polygon("0,11 4,15 4,22 0,31"), 4),
    slab("red", rect(-3, -8, 3, -2, 3), 3),
    ...socket(18, -14),
    ...socket(36, -2),
  ],
  {
    scars: [
      [-20, 1, 4],
      [6, 8, 3],
    ],
    wounds: [
      [22, 0, 4],
      [-3, -14, 3.5],
      [-43, 3, 2.5],
    ],
    bites: [
      [51, 21, 9],
      [-11, -37, 7],
      [-19, 27, 5],
    ],
  },
  { exhausts: [...pair(18, -25), [0, -30]] },
);
