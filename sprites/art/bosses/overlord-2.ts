/** Overlord's core, free of the fortress: a crowned eye with wings of blades. */
import { inked, lamp, lone, type Model, paint, pit, round, slab, toned } from "../../kit/layers.ts";
import { moved, type Picture, stacked } from "../../kit/picture.ts";
import { blade, hoop, joined, oval, polygon, rays, rect, repeated, rod, towards } from "../../kit/shapes.ts";
import type { Mount } from "../../sprite.ts";
import { hull, renderBoss } from "./hull.ts";
import { burnt, cut, morph, scarred } from "./morph.ts";
import { overlord } from "./overlord.ts";

/** A red blade with a glowing edge, and armour over its root. */
const feather = (root: Mount, point: Mount): Model => [
  ...inked(slab("red", blade(root, point, 4.4, 4), 4)),
  lamp("fire", blade(towards(root, point, 0.45), point, 0.7, 1.4), 4),
  ...inked(slab("iron", blade(root, towards(root, [point[0] + 7, point[1] - 5], 0.48), 3.6, 1), 3)),
];

const WINGS: Model = [
  ...feather([20, -8], [32, 37]),
  ...feather([24, -16], [44, 28]),
  ...feather([27, -23], [52, 11]),
  ...feather([30, -30], [54, -10]),
  ...feather([32, -35], [54, -30]),
  ...inked(toned(1, slab("steel", blade([32, -35], [47, -57], 3, -4), 4))),
  ...inked(toned(1, slab("steel", blade([17, -8], [36, -42], 4.4, -1), 4))),
  lamp("red", rod(24, -19, 28, -27), 3),
  ...inked(round("gold", oval(32, -35, 4.3))),
  lamp("glass", oval(32, -35, 1.5), 4),
];

const CORE: Model = [
  // The crown.
  slab("gold", hoop(0, -22, 21, 1.6), 2),
  ...inked(slab("gold", blade([0, -20], [0, -59], 3.6), 4)),
  ...inked(slab("red", blade([8, -16], [13, -53], 4, 3), 4)),
  // The jaws, and the gun between them.
  ...inked(slab("steel", polygon("14,34 8,39 15,41"), 2)),
  ...inked(toned(1, slab("steel", blade([14, 16], [11, 57], 4.2, 8), 4))),
  paint("red", polygon("8,47 24,41 24,58 8,58"), -1),
  ...inked(round("iron", rod(0, 20, 0, 40, 4.4, 2.6))),
  lamp("fire", repeated(rect(0, 34, 2, 34), 3, 0, 3), 3),
  // The armour round the eye.
  ...inked(slab("steel", polygon("0,-34 7,-26 17,-22 25,-8 25,5 18,18 8,25 0,33"), 3)),
  ...inked(round("gold", oval(17, 20, 3.6))),
  lamp("glass", joined(rod(0, 27, 6, 22), rod(0, -29, 0, -26)), 3),
  ...inked(slab("gold", oval(0, 0, 20), 1.5)),
  lamp("gold", rays(12, 18, 20, 1 / 24), 1),
  pit("iron", oval(0, 0, 17.4), 2),
  // The eye.
  round("red", oval(0, 0, 16)),
  lamp("fire", oval(0, 1, 12.4), 0),
  lamp("fire", oval(0, 1, 11.4), 2),
  lamp("fire", joined(oval(0, 1, 8), rays(16, 6, 10.4)), 3),
  lamp("fire", oval(0, 1, 5.8, 7.6), 4),
  lamp("iron", polygon("0,-11 2.4,-3 2.4,5 0,11"), 0),
  ...lone(lamp("fire", joined(oval(-6, -2, 1.6), oval(5, 6, 0.6)), 5)),
  // The brow.
  ...inked(slab("iron", polygon("0,-21 11,-21 24,-29 21,-15 0,-7"), 3)),
  paint("gold", joined(rod(0, -8, 20, -16, 1), rod(20, -16, 23, -27, 1)), 1),
  ...inked(slab("red", polygon("0,-24 4,-17 0,-10"), 4)),
];

export const overlord2 = hull([...WINGS, ...CORE], {
  scars: [
    [-27, -24, 3],
    [21, 9, 2.5],
  ],
  wounds: [
    [36, -8, 3],
    [-19, 12, 3],
    [10, -24, 2.5],
  ],
  bites: [
    [-54, -30, 8],
    [45, 26, 7],
    [-12, 55, 6],
    [13, -52, 5],
  ],
});

const fortress = scarred(overlord);
const [wings, core] = [renderBoss(WINGS), renderBoss(CORE)];
/** For each frame, in px: how far the fortress has parted, how much of it has burnt, and how far the wings are folded. */
const STEPS = [
  { parted: 0, burntTo: 19, folded: 24 },
  { parted: 2, burntTo: 19, folded: 24 },
  { parted: 5, burntTo: 42, folded: 10 },
  { parted: 7, burntTo: 68, folded: 0 },
];

/** The fortress cracks into quarters, which burn from the eye outwards while the wings slide from behind the core. */
export const overlordMorph = morph(STEPS, ({ parted, burntTo, folded }) => {
  const wing = (side: number): Picture =>
    moved(
      cut(wings, (x) => x * side > 0),
      -side * folded,
      0,
    );
  const quarter = (outX: number, outY: number): Picture => {
    const left = burnt(fortress, (x, y) => Math.min(x * outX + 3, y * outY + 2, Math.hypot(x, y) - burntTo));
    return moved(left, outX * parted * 4, outY * parted);
  };
  const inside = parted ? [wing(-1), wing(1), core] : [cut(core, (x, y) => Math.hypot(x, y) < 24)];
  return stacked(...inside, quarter(-1, -1), quarter(1, -1), quarter(-1, 1), quarter(1, 1));
});
