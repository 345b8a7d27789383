/** A flying fortress built round one red eye. */
import { lamp, paint, pit, round, slab } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { hoop, joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { grille, seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const overlord = hull(
  [
    round("iron", repeated(rod(26, -46, 26, -26, 5), 3, 15, 7)),
    paint("steel", repeated(rect(21, -52, 31, -46), 3, 15, 7)),
    paint("red", repeated(rect(21, -42, 31, -41), 3, 15, 7)),
    slab("red", polygon("70,-14 80,-42 85,-20 90,4 86,26 80,42 78,16 70,10"), 4),
    slab("steel", polygon("40,24 52,22 51,40 46,54"), 4),
    slab("iron", polygon("0,-40 20,-38 62,-24 84,-12 84,12 64,22 46,36 20,38 0,42"), 3),
    slab("red", polygon("22,-33 60,-20 68,-15 66,-7 44,-8 24,-16"), 2),
    paint("gold", rod(26, -19, 45, -11, 0.9)),
    seams([36, -28, 36, -12], [48, -24, 48, -8], [58, -20, 58, -8], [66, -4, 66, 20], [44, 18, 64, 19]),
    slab("steel", rect(31, -5, 45, 11, 2)),
    ...grille(34, -2, 42, 6),
    slab("red", polygon("44,22 64,17 62,22 46,33")),
    round("steel", joined(rod(18, 14, 30, 14, 1.6), rod(30, 14, 44, 15, 1.6))),
    slab("steel", polygon("9,26 22,24 21,46 14,62 12,44"), 4),
    paint("red", rect(10, 49, 22, 63)),
    slab("red", polygon("5,-36 13,-60 18,-34"), 4),
    slab("steel", polygon("0,-50 9,-42 20,-30 27,-8 24,14 12,32 8,44 0,46"), 3),
    seams([0, -30, 19, -30], [16, -14, 25, -18], [16, 6, 24, 10], [10, 22, 15, 27]),
    ...grille(0, -42, 4, 5),
    slab("gold", polygon("0,-27 11,-24 19,-14 21,-4 18,8 9,17 0,19"), 1.5),
    pit("iron", oval(0, -4, 17), 3),
    lamp("red", hoop(0, -4, 14), 2),
    round("red", oval(0, -4, 12)),
    lamp("fire", oval(0, -2, 6.4), 3),
    lamp("fire", oval(0, -2, 4.6), 4),
    lamp("iron", oval(0, -2, 1.7, 5.6), 0),
    lamp("glass", repeated(rod(0, 24, 7, 22), 2, 0, 4), 3),
    ...socket(34, 26),
    ...socket(56, 8),
    ...socket(76, 0),
    ...socket(0, 42),
  ],
  {
    scars: [
      [-42, -16, 5],
      [30, 2, 4],
      [-17, 20, 3.5],
      [62, -12, 3.5],
    ],
    wounds: [
      [38, -20, 6],
      [-34, 4, 6],
      [-64, -10, 4],
      [10, -30, 4],
      [15, 19, 3.5],
    ],
    bites: [
      [-82, -36, 12],
      [83, 38, 11],
      [-14, 60, 8],
      [13, -58, 8],
      [-56, 30, 6],
    ],
  },
  { exhausts: [...pair(26, -52), ...pair(41, -45), ...pair(56, -38)] },
);
