/** Overlord's bare mind: a white star in a broken halo, with wings of glass. The eye's slit is all that is left of it. */
import { inked, lamp, lone, type Model, round, slab, toned } from "../../kit/layers.ts";
import { stacked } from "../../kit/picture.ts";
import { blade, hoop, joined, oval, polygon, rays, towards } from "../../kit/shapes.ts";
import type { Mount } from "../../sprite.ts";
import { hull } from "./hull.ts";
import { burnt, cut, morph, scarred, whole } from "./morph.ts";
import { overlord2 } from "./overlord-2.ts";

/** A splinter of glass with light in it, which floats free of the core. */
const shard = (root: Mount, point: Mount, halfWidth: number): Model => [
  ...inked(slab("glass", blade(root, point, halfWidth), 5)),
  lamp("glass", blade(towards(root, point, 0.15), towards(root, point, 0.8), 0.7), 5),
];

const HALO: Model = [
  ...inked(slab("gold", hoop(0, 0, 41, 1.8), 2)),
  lamp("gold", rays(24, 44, 47, 1 / 48), 4),
  ...[
    [29, -29],
    [29, 29],
  ].flatMap(([x = 0, y = 0]) => inked(round("gold", oval(x, y, 3.8)))),
];

const WINGS: Model = [
  ...shard([10, 22], [26, 54], 4.4),
  ...shard([22, 10], [58, 26], 5),
  ...shard([11, -21], [29, -56], 4.6),
  ...shard([21, -12], [60, -38], 6),
  ...shard([24, -1], [66, -6], 5.4),
  ...inked(toned(1, slab("steel", blade([0, -20], [0, -62], 4.6), 5))),
  ...inked(toned(1, slab("steel", blade([0, 20], [0, 58], 4.2), 5))),
];

const STAR: Model = [
  ...inked(toned(1, slab("steel", joined(oval(0, 0, 21), rays(8, 16, 31, 1 / 16, 5)), 3))),
  ...inked(slab("gold", oval(0, 0, 18.5), 1.5)),
  lamp("blue", oval(0, 0, 16), 1),
  lamp("glass", oval(0, 0, 14.4), 2),
  lamp("glass", joined(oval(0, 0, 11.4), rays(16, 9, 14.6)), 3),
  lamp("glass", joined(oval(0, 0, 8.6), rays(8, 6, 13, 0, 1.4)), 4),
  lamp("glass", oval(0, 0, 6, 8.4), 5),
  lamp("night", polygon("0,-11 2,-3 2,3 0,11"), 0),
  ...lone(lamp("glass", oval(-8, -7, 1.4), 5)),
];

export const overlord3 = hull([...HALO, ...WINGS, ...STAR], {
  scars: [
    [-36, -20, 2.5],
    [18, 13, 2.5],
  ],
  wounds: [
    [38, -3, 3],
    [-17, 14, 3],
    [8, -22, 2.5],
  ],
  bites: [
    [-58, -34, 9],
    [52, 24, 8],
    [-30, 30, 7],
    [27, -52, 7],
  ],
});

/** The eye burns away from its pupil outwards, to each of these radii in px, and the star is behind it. */
export const overlordMorph3 = morph([10, 22, 36, 50], (radius) =>
  stacked(
    cut(whole(overlord3), (x, y) => Math.hypot(x, y) < radius + 4),
    burnt(scarred(overlord2), (x, y) => Math.hypot(x, y) - radius),
  ),
);
