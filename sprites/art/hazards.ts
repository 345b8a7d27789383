/** What others launch or drop, and obstacles. */
import { lamp, lone, paint, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { cropped, stacked } from "../kit/picture.ts";
import { type Art, headings, loop, sequence, still } from "../kit/poses.ts";
import { render, renderBare } from "../kit/render.ts";
import { joined, oval, polygon, ragged, rect, repeated, rod } from "../kit/shapes.ts";
import { cross, roundel } from "./details.ts";

const missile = headings(
  [
    toned(1, slab("steel", polygon("0,-5 5,-8 5,-5 0,0"))),
    round("red", rod(0, -5, 0, 5, 2)),
    paint("steel", rect(0, 5, 3, 8), 2),
  ],
  { exhausts: [[0, -7]] },
);

/** A drone shaped like an eye with pincers. */
const drone = headings([
  slab("red", polygon("2,-5 6,-3 6,3 4,6 3,0")),
  round("steel", oval(0, -1, 3.6)),
  lamp("red", oval(0, 1, 1.5), 3),
]);

const mine = loop(2, (share) => [
  toned(1, slab("steel", joined(cross(0, 0, 7, 0), rod(-5, -5, 5, 5), rod(-5, 5, 5, -5)))),
  round("red", oval(0, 0, 5.4)),
  lamp("iron", oval(0, 0, 2.3), 0),
  lamp("fire", oval(0, 0, 1.1), share ? 3 : 1),
]);

const balloon = still([
  slab("orange", polygon("0,-2 10,-6 11,-15 7,-18 0,-15")),
  toned(1, round("steel", oval(0, 1, 12.6, 16.5))),
  paint("orange", rect(0, 14, 14, 18)),
  ...roundel(0, 3),
  shade(repeated(rect(0, -8, 14, -8), 4, 0, 6)),
  round("orange", oval(0, -12, 1.5, 5.5)),
]);

/** The heap round a spire's foot has no outline, so that it runs into the ground. */
const scree = renderBare(
  lone(
    wing("rust", joined(ragged(-8, 13, 9), ragged(8, 14, 9), ragged(0, 15, 9))),
    ...[-15, -7, 5, 14].map((x) => round("sand", oval(x, 22 - Math.abs(x) / 3, 2.4, 1.8))),
  ),
);

/** A banded tower with a sunlit cap, seen a little from the south, as the city's are. */
const tower = render(
  lone(
    lamp(
      "sand",
      polygon("-11,-15 10,-16 12,-8 9,-5 13,1 12,6 15,14 6,17 -5,17 -14,14 -12,8 -14,3 -9,-1 -12,-7"),
      4,
    ),
    paint(
      "rust",
      joined(rod(-12, -3, -1, -1, 0.6, 1), rod(-1, -1, 13, -4), rod(-14, 8, 1, 11, 1.2, 0.6)),
      -1,
    ),
    paint("rust", polygon("5,-12 15,-17 16,18 8,18 9,9 4,3 7,-4"), -2),
    shade(joined(rod(-5, -9, -7, 6), rod(0, 1, 2, 16), rod(1, -9, 2, -3))),
    toned(1, slab("sand", polygon("-12,-14 -9,-20 -3,-19 2,-23 10,-19 11,-14 4,-10 -1,-12 -6,-9"), 2)),
  ),
);

const spire = sequence([
  stacked(scree, tower, cropped(scree, { left: -20, top: 15, right: 20, bottom: 26 })),
]);

export const HAZARDS: Record<string, Art> = { missile, drone, mine, balloon, spire };
