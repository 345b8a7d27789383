/** The trucks, the bridge and the train of stage 2. The train runs up the screen. */
import { lamp, lone, type Model, paint, pit, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, headings, still } from "../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";

const truck = headings([
  slab("iron", repeated(rect(3, -7, 6, -3), 2, 0, 10)),
  toned(1, round("steel", rect(-5, -9, 5, 2, 1))),
  shade(repeated(rect(0, -6, 5, -5), 2, 0, 4)),
  slab("orange", rect(-4, 3, 4, 9, 1)),
  lamp("glass", rect(0, 6, 3, 7), 4),
]);

const span = still([
  lamp("iron", rect(-11, -9, 11, 9), 2),
  lamp("orange", rect(0, 0, 3, 1), 3),
  toned(1, slab("orange", joined(rod(0, -9, 11, 0, 0.8), rod(11, 0, 0, 9, 0.8)))),
  toned(1, slab("orange", repeated(rect(-11, -12, 11, -8), 2, 0, 20))),
  shade(repeated(rect(5, -11, 6, -9), 2, 0, 20), -2),
]);

/** A girder, with one end under water. */
const fallenSpan = still(
  lone(slab("rust", joined(rod(-9, -8, 4, 3, 1.4), rod(-9, 7, 1, 11, 1.2), rod(-8, -6, -5, 8, 0.8)))),
);

/** The frame and couplings of a car that is twice `half` px long. */
const chassis = (half: number): Model => [
  slab("iron", rect(-2, -half - 2, 2, half + 2)),
  slab("iron", repeated(rect(-10, 4 - half, 10, 11 - half), 2, 0, 2 * half - 15)),
];

const locomotive = still([
  ...chassis(23),
  toned(1, slab("orange", polygon("0,-27 10,-18 0,-16"), 2)),
  slab("orange", rect(-9, -19, 9, 23, 3), 2),
  toned(1, round("steel", rod(0, -15, 0, 6, 5.4))),
  paint("orange", repeated(rect(0, -9, 6, -8), 2, 0, 16)),
  pit("iron", oval(0, -14, 3)),
  toned(1, slab("steel", rect(-8, 13, 8, 22, 2), 2)),
  lamp("fire", rect(1, 14, 5, 16), 4),
]);

const guncar = still([
  ...chassis(16),
  toned(1, slab("steel", rect(-9, -16, 9, 16, 4), 3)),
  paint("orange", repeated(rect(0, -13, 9, -10), 2, 0, 23)),
  pit("iron", oval(0, 0, 6.5)),
]);

const tankcar = still([
  ...chassis(16),
  round("orange", rod(0, -9, 0, 9, 8)),
  paint("steel", repeated(rect(0, -8, 9, -6), 2, 0, 14)),
  round("steel", oval(0, 0, 2.6)),
]);

export const RAILWAY: Record<string, Art> = {
  truck,
  span,
  "span-wreck": fallenSpan,
  locomotive,
  guncar,
  tankcar,
};
