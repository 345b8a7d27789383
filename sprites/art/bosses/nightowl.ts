/** A twin-rotor gunship with feathered armour and two great lamps for eyes. */
import { lamp, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const nightowl = hull(
  [
    slab("steel", repeated(polygon("2,-22 3,-40 7,-44 9,-22"), 2, 7, 4), 2),
    slab("night", polygon("0,-47 4,-42 4,-20 0,-20"), 2),
    slab("steel", repeated(polygon("18,-10 20,-26 25,-31 26,-8"), 5, 7, 4), 2),
    slab("night", repeated(polygon("16,-6 18,-19 23,-23 24,-4"), 5, 7, 3.5), 2),
    toned(1, slab("night", polygon("0,-16 24,-14 50,-4 55,6 51,14 34,21 0,24"), 3)),
    paint("gold", joined(rod(35, 18, 50, 12, 1), rod(50, 12, 53, 6, 1)), -1),
    seams([18, -8, 34, -4], [34, -10, 34, 18]),
    round("iron", oval(28, -9, 4.4)),
    round("night", oval(0, -4, 17, 26)),
    shade(repeated(rod(0, -17, 13, -23), 4, 0, 6), -2),
    shade(repeated(rod(0, -16, 13, -22), 4, 0, 6), 1),
    slab("iron", rect(-2, -26, 2, 2, 1)),
    lamp("red", repeated(rect(0, -22, 0, -21), 4, 0, 6), 4),
    slab("iron", rect(-5, 20, 5, 34)),
    slab("steel", polygon("0,6 17,4 19,16 13,25 0,28"), 3),
    pit("iron", oval(8, 16, 6.8)),
    lamp("gold", oval(8, 16, 5.3), 3),
    lamp("gold", oval(8, 17, 3.8), 4),
    lamp("gold", oval(8, 17, 2), 5),
    slab("night", polygon("0,6 8,4 21,-2 18,9 0,19"), 2),
    slab("gold", polygon("0,17 3,21 0,28"), 3),
    ...socket(0, 34),
    ...socket(26, 10),
    ...socket(42, 2),
  ],
  {
    scars: [
      [-9, -12, 4],
      [37, -10, 3],
    ],
    wounds: [
      [9, -6, 4.5],
      [-20, -5, 3.5],
      [-39, 14, 3],
    ],
    bites: [
      [-53, -12, 8],
      [13, -39, 9],
      [24, -30, 5],
    ],
  },
  { largeRotors: pair(28, -9) },
);
