/** What others launch or drop, and obstacles. */
import { lamp, lone, paint, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, headings, loop, still } from "../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";
import { cross, roundel } from "./details.ts";

const missile = headings(
  [
    slab("red", polygon("0,-5 4,-7 4,-5 0,0")),
    toned(1, round("steel", rod(0, -5, 0, 5, 1.8))),
    paint("red", rect(0, 4, 3, 8), -1),
  ],
  { exhausts: [[0, -7]] },
);

/** A drone shaped like an eye with pincers. */
const drone = headings([
  slab("orange", polygon("2,-5 6,-3 6,3 4,6 3,0")),
  round("steel", oval(0, -1, 3.6)),
  lamp("red", oval(0, 1, 1.5), 3),
]);

const mine = loop(2, (share) => [
  toned(1, slab("steel", joined(cross(0, 0, 7, 0), rod(-5, -5, 5, 5), rod(-5, 5, 5, -5)))),
  round("orange", oval(0, 0, 5.4)),
  lamp("red", oval(0, 0, 2.3), share ? 3 : 0),
  lamp("fire", oval(0, 0, 1.1), share ? 5 : 1),
]);

const balloon = still([
  slab("red", polygon("0,-2 10,-6 11,-15 7,-18 0,-15")),
  toned(1, round("steel", oval(0, 1, 12.6, 16.5))),
  paint("red", rect(0, 14, 14, 18)),
  ...roundel(0, 3),
  shade(repeated(rect(0, -8, 14, -8), 4, 0, 6)),
  round("red", oval(0, -12, 1.5, 5.5)),
]);

/** Pale stone with a warning beacon, so that it is not taken for the canyon's own rock. */
const spire = still(
  lone(
    toned(
      -1,
      slab(
        "steel",
        polygon("-15,-2 -9,-7 -10,-13 -2,-16 4,-11 12,-12 11,-4 15,4 9,8 7,16 -1,12 -9,15 -9,7"),
        5,
      ),
    ),
    slab("steel", polygon("-11,-2 -7,-11 2,-11 9,-8 10,4 4,11 -6,9"), 9),
    toned(1, slab("steel", polygon("-8,-4 -2,-10 6,-6 5,3 -3,5"), 9)),
    slab("steel", polygon("4,9 10,4 13,9 8,14"), 4),
    slab("steel", polygon("-14,6 -9,3 -5,9 -10,13"), 4),
    lamp("red", oval(-1, -3, 2.3), 3),
    lamp("fire", oval(-1, -3, 1.1), 4),
  ),
);

export const HAZARDS: Record<string, Art> = { missile, drone, mine, balloon, spire };
