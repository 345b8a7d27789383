/** A gunship with a bald red head and a gun for a beak. */
import { paint, round, slab } from "../../kit/layers.ts";
import { oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { flightDeck, grille, seams } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const vulture = hull(
  [
    slab("iron", polygon("0,-24 9,-30 11,-27 4,-18 0,-18")),
    paint("red", rect(7, -31, 12, -24)),
    round("iron", rod(0, -27, 0, -4, 1.8, 4.5)),
    slab("steel", repeated(polygon("13,-5 13,-12 16,-16 17,-5"), 4, 4, 2)),
    slab("iron", polygon("0,-9 14,-8 31,-1 32,12 27,17 24,10 0,11"), 2.5),
    paint("red", polygon("27,-3 33,-1 33,13 27,18")),
    seams([12, -5, 25, 0], [18, -6, 18, 4]),
    round("steel", rod(2, 18, 2, 28, 1)),
    round("olive", rod(8, -11, 8, 2, 2.6, 3.6)),
    ...grille(8, -7, 10, 4),
    round("olive", oval(0, -1, 7, 15)),
    slab("steel", polygon("0,7 9,7 7,11 8,14 0,15"), 1.5),
    round("red", oval(0, 17, 5, 7)),
    ...flightDeck(17, 3, 3.4, "gold"),
    round("iron", oval(0, 0, 3.6)),
    ...socket(18, 10),
  ],
  {
    scars: [
      [-19, -3, 3],
      [3, -9, 2.5],
    ],
    wounds: [
      [17, -3, 3.5],
      [-4, 4, 3],
    ],
    bites: [
      [-32, 3, 5],
      [10, -29, 5],
    ],
  },
  { largeRotors: [[0, 0]] },
);
