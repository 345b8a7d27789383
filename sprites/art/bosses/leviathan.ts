/** A twin-bowed battle carrier. */
import { lamp, type Model, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { hoop, joined, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { grille } from "../details.ts";
import { hull, socket } from "./hull.ts";

export const HULL: Model = [
  slab("steel", polygon("0,-58 12,-64 32,-64 42,-46 48,-30 48,30 36,52 22,78 10,60 7,40 0,38"), 2.5),
  paint("red", polygon("10,62 32,62 22,79")),
  paint("iron", polygon("0,-54 13,-60 30,-60 39,-44 44,-29 44,29 33,50 28,59 13,59 10,37 0,35"), -1),
  shade(repeated(rect(30, -44, 44, -44), 9, 0, 10), 1),
  round("orange", repeated(rod(36, -4, 36, 4, 1.9), 2, 6, 0)),
  slab("rust", repeated(rect(31, -45, 36, -41), 2, 1, 6)),
];

export const RUNWAYS: Model = [
  slab("iron", rect(13, -56, 27, 38, 2)),
  lamp("steel", repeated(rect(20, -32, 20, -28), 7, 0, 10)),
  lamp("gold", repeated(rect(14, -34, 14, -34), 12, 0, 6)),
  lamp("gold", repeated(rect(26, -34, 26, -34), 12, 0, 6)),
  paint("gold", hoop(20, -46, 5)),
  paint("gold", joined(rect(18, -46, 22, -46), repeated(rect(18, -48, 18, -44), 2, 4, 0))),
];

const ISLAND: Model = [
  slab("steel", polygon("0,-48 8,-46 10,-36 10,18 6,30 0,32"), 2),
  round("red", repeated(oval(0, -36, 6, 6.5), 2, 0, 15)),
  pit("iron", repeated(oval(0, -36, 3.8, 4.2), 2, 0, 15), 3),
  toned(1, slab("steel", polygon("0,-10 8,-10 9,0 15,2 15,7 9,9 6,19 0,21"), 1.5)),
  lamp("glass", joined(rod(0, 18, 4, 17, 0.9), rod(4, 17, 6, 11, 0.9), rect(10, 5, 13, 5)), 2),
  slab("steel", rect(-5, -6, 5, 10, 3), 2),
  round("iron", rod(0, -2, 9, -2, 1)),
  toned(1, round("steel", oval(0, 4, 3.6))),
  ...grille(0, 24, 3, 3),
];

export const SOCKETS: Model = [...socket(20, 48), ...socket(38, 20), ...socket(38, -20)];

export const leviathan = hull([...HULL, ...RUNWAYS, ...ISLAND, ...SOCKETS], {
  scars: [
    [-20, -8, 5],
    [22, 22, 4],
    [29, -52, 3.5],
  ],
  wounds: [
    [19, -22, 6],
    [-22, 24, 5],
    [-24, -46, 5],
    [-3, 10, 3.5],
  ],
  bites: [
    [49, 0, 7],
    [-22, 77, 9],
    [-38, -58, 7],
  ],
});
