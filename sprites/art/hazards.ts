/** What others launch or drop, and obstacles. */
import { lamp, lone, paint, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { type Art, headings, loop, still } from "../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";
import { cross } from "./details.ts";

const missile = headings(
  [
    slab("red", polygon("0,-5 4,-7 4,-5 0,0")),
    toned(1, round("steel", rod(0, -5, 0, 5, 1.8))),
    paint("red", rect(0, 4, 3, 8), -1),
  ],
  { exhausts: [[0, -7]] },
);

/** An eye with pincers. */
const drone = headings([
  slab("orange", polygon("2,-5 6,-3 6,3 4,6 3,0")),
  round("steel", oval(0, -1, 3.6)),
  lamp("red", oval(0, 1, 1.5), 3),
]);

const mine = loop(2, (share) => [
  toned(1, slab("steel", joined(cross(0, 0, 7, 0), rod(-5, -5, 5, 5), rod(-5, 5, 5, -5)))),
  round("iron", oval(0, 0, 5.4)),
  lamp("red", oval(0, 0, 2.3), share ? 3 : 1),
  lamp("fire", oval(0, 0, 1.1), share ? 5 : 1),
]);

const balloon = still([
  wing("rust", polygon("0,-5 10,-11 10,-16 0,-14")),
  round("steel", oval(0, 2, 13, 15)),
  paint("orange", rect(0, 3, 14, 6)),
  shade(oval(0, 2, 8.5, 15)),
  shade(oval(0, 2, 7.5, 14.6), 1),
  shade(repeated(rect(0, -6, 14, -6), 2, 0, 17)),
  round("rust", oval(0, -12, 1.8, 5.5)),
]);

const spire = still(
  lone(
    toned(-1, slab("rust", polygon("-14,-2 -10,-11 -2,-16 8,-13 14,-4 13,8 6,15 -5,15 -12,9"), 5)),
    slab("rust", polygon("-11,-3 -7,-11 1,-13 9,-8 10,3 4,10 -6,8"), 4),
    slab("sand", polygon("-8,-5 -4,-11 3,-10 6,-3 2,3 -5,2"), 3),
    toned(1, slab("sand", polygon("-5,-6 -2,-9 2,-7 1,-3 -3,-2"))),
    slab("rust", polygon("6,9 10,6 13,10 9,14"), 3),
    slab("rust", polygon("-13,7 -9,5 -6,10 -10,13"), 3),
    shade(joined(rod(2, 4, 3, 13), rod(7, -3, 12, -1), rod(-4, 4, -3, 9))),
  ),
);

export const HAZARDS: Record<string, Art> = { missile, drone, mine, balloon, spire };
