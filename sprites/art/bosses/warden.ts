/** A heavy jet in the squads' green and gold. */
import { lamp, paint, round, slab } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { flightDeck, grille } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const warden = hull(
  [
    slab("gold", polygon("6,-12 15,-26 18,-24 14,-8"), 1.5),
    round("steel", rod(32, -14, 32, 6, 1.5, 0.9)),
    slab("jade", polygon("0,-12 14,-11 31,-17 32,-5 20,11 0,14"), 3),
    paint("gold", joined(rod(11, 11, 19, 9, 1), rod(14, -9, 29, -14, 1))),
    slab("gold", polygon("0,12 12,14 12,17 0,21"), 1.5),
    round("iron", rod(8, -17, 8, 7, 3.2, 4)),
    paint("steel", rect(4, -21, 12, -16)),
    ...grille(7, -9, 10, 4),
    lamp("orange", rect(7, 9, 9, 9), 3),
    round("steel", rod(0, -14, 0, 8, 3, 5.6)),
    round("steel", oval(0, 11, 5.2, 17)),
    paint("gold", joined(rect(0, 23, 5, 29), repeated(rod(0, -7, 4, -10, 0.8), 3, 0, 4))),
    ...flightDeck(12, 3, 6, "red"),
    ...socket(22, 0),
  ],
  {
    scars: [
      [-13, -2, 3],
      [26, -10, 2.5],
    ],
    wounds: [
      [7, -2, 3.5],
      [-3, -11, 3],
    ],
    bites: [
      [-32, -14, 7],
      [17, -25, 5],
    ],
  },
  { exhausts: pair(8, -21) },
);
