/** A heavy bomber, nearly all wing. */
import { paint, round, shade, slab, wing } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { flightDeck, grille, nacelle, roundel, seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const albatross = hull(
  [
    wing("olive", polygon("0,-41 27,-42 29,-36 0,-27")),
    paint("red", rect(18, -43, 21, -27)),
    seams([0, -38, 28, -39], [11, -41, 11, -31]),
    round("red", oval(28, -39, 2, 8)),
    wing("olive", polygon("0,-18 34,-14 68,-9 74,-5 74,1 69,5 34,13 0,17")),
    paint("sand", polygon("0,14 34,10 69,3 69,6 34,14 0,18"), 1),
    paint("iron", polygon("12,-17 34,-15 60,-11 60,-7 34,-10 12,-12")),
    paint("red", rect(69, -10, 75, 6)),
    shade(repeated(rect(15, -18, 15, 17), 5, 10, 0)),
    seams([10, -12, 34, -9], [34, -9, 68, -5]),
    ...roundel(62, -1),
    ...nacelle("steel", 36, -13, 12, 3.6),
    round("steel", rod(24, -20, 24, 6, 2.5, 6.5)),
    ...grille(23, -12, 25, 4),
    round("iron", joined(rod(2, -50, 2, -42, 0.8), rod(2, 34, 2, 43, 0.8))),
    round("steel", rod(0, -41, 0, 0, 4, 11)),
    round("steel", oval(0, 6, 11.5, 33)),
    shade(repeated(rect(0, -30, 12, -30), 6, 0, 9)),
    paint("red", joined(rect(0, -26, 12, -24), rect(0, 33, 12, 40))),
    round("glass", oval(0, -42, 2.6)),
    round("glass", oval(8, -14, 1.8, 3.4)),
    slab("iron", oval(0, 1, 7), 1.5),
    round("red", oval(0, 1, 4.6)),
    ...flightDeck(23, 6, 7),
    ...socket(24, 8),
    ...socket(48, 2),
  ],
  {
    scars: [
      [-40, -7, 4],
      [14, -3, 3.5],
      [-3, -20, 3],
    ],
    wounds: [
      [57, -4, 3.5],
      [-14, 4, 4.5],
      [32, -6, 3],
      [4, 12, 3],
    ],
    bites: [
      [-73, -4, 9],
      [28, -40, 10],
      [42, -15, 5],
    ],
  },
  { propellers: [...pair(24, 21), ...pair(36, 17)] },
);
