/** A weed grown into a warplane: green blades, white thorns, and its brood in glowing pods. Its turret is its line's. */
import { inked, lamp, type Model, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { pair } from "../../kit/poses.ts";
import { blade, hoop, oval, polygon, repeated, rod } from "../../kit/shapes.ts";
import type { Mount } from "../../sprite.ts";
import { grille, seams } from "../details.ts";
import { hull } from "./hull.ts";

const thorn = (root: Mount, point: Mount, halfWidth: number, bend = 0): Model =>
  inked(slab("steel", blade(root, point, halfWidth, bend), 3));

/** A dark blade with a glowing vein. */
const leaf = (root: Mount, point: Mount, halfWidth: number): Model => [
  ...inked(toned(-1, slab("jade", blade(root, point, halfWidth, -2), 4))),
  paint("jade", rod(...root, ...point), 2),
];

const pod = (x: number, y: number, radius: number): Model => [
  pit("iron", oval(x, y, radius + 1.6, radius + 3.6)),
  round("fire", oval(x, y, radius, radius + 2)),
  shade(repeated(rod(x - radius, y - 2, x + radius, y - 2), 2, 0, 4), -2),
];

export const nemesis = hull(
  [
    // Tail
    ...leaf([16, -8], [52, -43], 5.5),
    ...leaf([9, -12], [29, -50], 5),
    ...thorn([4, -20], [9, -52], 3, -2),
    // Wings with a saw's edge, each ending in a scythe
    slab("steel", repeated(polygon("22,-16 29,-27 29,-15"), 4, 7, 2), 2),
    ...thorn([50, -10], [45, 44], 4.5, 9),
    ...thorn([33, 8], [29, 35], 3, 3),
    ...inked(toned(-1, slab("iron", polygon("0,-20 24,-17 54,-8 47,8 37,17 20,22 0,22"), 3))),
    ...inked(slab("jade", polygon("12,-21 30,-18 50,-12 63,-20 57,-2 51,5 44,-4 30,-6 14,-2"), 3)),
    seams([24, -18, 22, -5], [34, -16, 32, -6], [44, -13, 42, -5]),
    paint("orange", polygon("51,-13 64,-22 58,-1 55,1")),
    ...pod(26, 8, 3.4),
    ...pod(38, 5, 2.6),
    // Jaws, with teeth
    slab("steel", repeated(polygon("14,28 8,33 14,33"), 2, 0, 6)),
    ...inked(slab("jade", blade([13, 12], [9, 52], 4.5, 8), 3)),
    paint("steel", polygon("5,41 22,37 22,54 5,54"), 1),
    // Body
    ...inked(slab("iron", polygon("0,-36 7,-28 17,-12 19,6 13,20 5,24 0,31"), 4)),
    slab("jade", polygon("0,-31 5,-25 12,-14 5,-16 0,-13"), 3),
    slab("jade", polygon("0,15 6,14 15,8 11,18 4,21 0,27"), 3),
    ...grille(0, -25, 1, 4),
    pit("iron", oval(0, 0, 13), 2),
    lamp("fire", hoop(0, 0, 11.5, 0.9), 2),
  ],
  {
    scars: [
      [-33, -11, 4],
      [11, -19, 3],
      [19, 14, 3],
    ],
    wounds: [
      [30, -11, 5],
      [-26, 8, 5],
      [-8, -19, 3.5],
    ],
    bites: [
      [-52, 34, 16],
      [47, -40, 10],
      [-26, -47, 8],
      [12, 48, 8],
    ],
  },
  { exhausts: [...pair(17, -26), [0, -38]] },
);
