/** An armoured airship, lit up for the night. */
import { lamp, paint, round, shade, slab } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { flightDeck, nacelle } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const zeppelin = hull(
  [
    slab("red", polygon("0,-22 19,-36 19,-46 0,-42"), 1.5),
    paint("steel", rect(13, -47, 15, -24), 1),
    shade(rod(0, -38, 19, -42)),
    slab("iron", joined(rect(0, 5, 24, 15), rect(0, -17, 24, -15))),
    ...nacelle("red", 24, -21, -12, 3),
    round("steel", oval(0, 0, 21, 45)),
    shade(oval(0, 0, 14.5, 45)),
    shade(oval(0, 0, 13.5, 44.6), 1),
    shade(repeated(rect(0, -33, 21, -33), 7, 0, 11)),
    paint("red", joined(rect(0, -10, 21, -6), rect(0, 39, 21, 46))),
    slab("night", rod(0, -22, 0, 14, 4, 6), 2),
    lamp("gold", repeated(rect(2, -19, 2, -18), 5, 0, 4)),
    ...flightDeck(10, 4, 5, "gold"),
    round("red", oval(0, -38, 2, 10)),
    ...socket(22, 10),
    ...socket(0, 30),
  ],
  {
    scars: [
      [-11, -18, 4],
      [10, 20, 3],
    ],
    wounds: [
      [10, -6, 5],
      [-9, 14, 3.5],
      [4, -28, 3],
    ],
    bites: [
      [19, -43, 7],
      [-22, -3, 4],
    ],
  },
  { propellers: pair(24, -24) },
);
