/** A submarine with a tusk for breaking ice. */
import { lamp, paint, pit, round, shade, slab } from "../../kit/layers.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { flightDeck, grille } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const narwhal = hull(
  [
    round("gold", rod(0, 44, 0, 64, 2.6, 0.7)),
    shade(repeated(rect(0, 52, 3, 52), 4, 0, 3), -2),
    slab("night", polygon("0,-38 18,-48 20,-54 7,-51 0,-47"), 2),
    slab("night", polygon("12,26 25,12 25,6 12,12"), 2),
    paint("red", joined(rect(21, 0, 26, 20), rect(15, -56, 21, -44))),
    round("iron", oval(13, -6, 6.5, 27)),
    ...grille(16, -14, 18, 8),
    round("night", oval(0, 0, 15.5, 51)),
    shade(repeated(rect(0, -42, 16, -42), 8, 0, 12)),
    paint("steel", rect(0, 43, 16, 52), 1),
    slab("iron", rod(0, -32, 0, 32, 7.5)),
    lamp("gold", repeated(rect(6, -18, 6, -17), 8, 0, 5), 3),
    round("steel", rod(0, 2, 13, 1, 2.2, 1.4)),
    round("steel", rod(0, -12, 0, 9, 3, 5.4)),
    paint("red", rect(0, -8, 6, -5)),
    pit("iron", oval(0, 1, 2.6)),
    ...flightDeck(9, 3, 2.6),
    ...socket(0, 30),
    ...socket(0, -30),
  ],
  {
    scars: [
      [-10, -12, 3.5],
      [9, 17, 3],
    ],
    wounds: [
      [10, -18, 4],
      [-8, 14, 4],
      [1, -4, 3],
    ],
    bites: [
      [-19, -52, 7],
      [25, 9, 6],
    ],
  },
);
