/** A flying boat with a yellow bill. */
import { paint, round, shade, slab, wing } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { oval, polygon, rect, rod } from "../../kit/shapes.ts";
import { flightDeck, grille, nacelle, roundel, seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const pelican = hull(
  [
    round("orange", rod(31, -6, 31, 9, 1.5, 2.4)),
    wing("steel", polygon("0,-25 14,-25 15,-22 0,-17")),
    slab("red", rect(13, -28, 15, -19, 1)),
    round("steel", rod(0, -24, 0, 8, 2.5, 7.5)),
    paint("jade", rect(0, -28, 2, 0), -1),
    round("gold", rod(0, 12, 0, 21, 6, 3.4)),
    shade(rod(0, 17, 0, 25)),
    round("steel", oval(0, 9, 7, 8)),
    wing("jade", polygon("0,-8 32,-5 36,-1 35,5 0,7")),
    paint("steel", rect(29, -8, 31, 8), 1),
    seams([0, -4, 33, -2], [6, -8, 6, 7], [17, -7, 17, -3], [25, -6, 25, -3]),
    ...nacelle("steel", 10, -6, 10, 3.2),
    ...grille(9, -1, 11, 3),
    ...flightDeck(11, 4.4, 3.4),
    ...roundel(0, 0),
    ...socket(22, 4),
  ],
  {
    scars: [
      [-15, -3, 3],
      [3, -13, 2.5],
    ],
    wounds: [
      [14, -3, 3],
      [-2, 2, 3.5],
    ],
    bites: [
      [36, -4, 6],
      [-15, -24, 6],
    ],
  },
  { propellers: pair(10, 14) },
);
