/** Nightowl with its rotors gone, its wings of blades spread and its eyes on fire. */
import { inked, lamp, type Model, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { stacked } from "../../kit/picture.ts";
import { blade, oval, polygon, rect, repeated, rod, towards } from "../../kit/shapes.ts";
import type { Mount } from "../../sprite.ts";
import { hull, renderBoss, socket } from "./hull.ts";
import { morph, scarred } from "./morph.ts";
import { nightowl } from "./nightowl.ts";

const SHOULDER: Mount = [18, -4];
/** Where each feather points, from the lowest. */
const TIPS: Mount[] = [
  [35, 42],
  [49, 35],
  [59, 21],
  [63, 4],
  [63, -15],
  [61, -35],
  [53, -55],
];

function feather([x, y]: Mount): Model {
  const at = (share: number): Mount => towards(SHOULDER, [x, y], share);
  return [
    ...inked(toned(1, slab("steel", blade(at(0.3), at(1), 5, 2), 5))),
    ...inked(slab("night", blade(at(0.1), at(0.76), 4.6, 1), 4)),
    lamp("glass", rod(...at(0.5), ...at(0.62)), 4),
  ];
}

const FACE: Model = [
  ...inked(slab("steel", polygon("0,4 18,0 21,14 15,25 0,28"), 3)),
  pit("iron", oval(9, 14, 8.6)),
  lamp("fire", oval(9, 14, 7.4), 1),
  lamp("fire", oval(9, 14, 6.2), 2),
  lamp("fire", oval(9, 14, 4.8), 3),
  lamp("fire", oval(9, 14, 3.5), 4),
  lamp("fire", oval(9, 14, 2.3), 5),
  ...inked(slab("night", polygon("0,3 9,0 27,-14 19,4 0,16"), 2)),
  paint("gold", rod(2, 13, 18, 3, 0.8), 1),
  ...inked(slab("gold", polygon("0,14 3,19 0,28"), 3)),
];

const BODY: Model = [
  ...inked(slab("steel", blade([6, -20], [17, -45], 4), 4)),
  ...inked(toned(1, slab("steel", blade([3, -20], [8, -50], 4), 4))),
  ...inked(slab("night", blade([0, -20], [0, -54], 4.4), 4)),
  ...inked(toned(1, slab("night", polygon("0,-14 18,-15 33,-25 30,-9 46,-5 49,3 44,9 34,11 29,18 0,20"), 3))),
  paint("gold", rod(20, -15, 32, -23, 1.2), -1),
  ...inked(round("night", oval(0, -4, 17, 26))),
  shade(repeated(rod(0, -17, 13, -23), 4, 0, 6), -2),
  lamp("fire", repeated(rod(3, -18, 9, -21), 3, 0, 6), 3),
  slab("iron", rect(-2, -26, 2, 2, 1)),
  ...inked(slab("gold", blade([14, 22], [19, 42], 2.4, 3), 3)),
  ...inked(slab("gold", blade([11, 22], [11, 46], 2.6, 3), 3)),
  slab("iron", rect(-5, 20, 5, 34)),
  ...FACE,
  ...socket(0, 34),
  ...socket(26, 10),
  ...socket(42, 2),
];

export const nightowl2 = hull([...TIPS.flatMap(feather), ...BODY], {
  scars: [
    [-9, -12, 3.5],
    [37, -16, 3],
  ],
  wounds: [
    [9, -8, 4],
    [-27, -8, 3.5],
    [-40, 18, 3],
  ],
  bites: [
    [-54, -48, 10],
    [62, 4, 7],
    [17, -46, 6],
    [-49, 34, 6],
  ],
});

/** Its eyes catch fire, then the feathers spring out from the top down. */
export const nightowlMorph = morph([0, 2, 4, 6], (feathers) => {
  if (feathers === 0) return stacked(scarred(nightowl), renderBoss(FACE));
  const spread = renderBoss([...TIPS.slice(-feathers).flatMap(feather), ...BODY]);
  return feathers === 2 ? stacked(scarred(nightowl), spread) : spread;
});
