/** Zeppelin with its envelope burnt away: bare ribs round a glowing gondola. */
import { inked, lamp, type Model, paint, round, slab, toned } from "../../kit/layers.ts";
import { pair, times } from "../../kit/poses.ts";
import { blade, joined, oval, polygon, rect, repeated, rod, type Shape } from "../../kit/shapes.ts";
import { nacelle } from "../details.ts";
import { hull, socket } from "./hull.ts";
import { burningInto, morph, scarred, whole } from "./morph.ts";
import { zeppelin } from "./zeppelin.ts";

/** The envelope's half width at a place along it. */
const girth = (y: number): number => 21 * Math.sqrt(1 - (y / 45) ** 2);

/** A girder from nose to tail, just inside where the envelope was. */
const GIRDER = joined(
  ...times(18, (index) => {
    const y = index * 5 - 45;
    return rod(girth(y) * 0.95, y, girth(y + 5) * 0.95, y + 5, 0.75);
  }),
);

/** A rib curves towards the nose, and ends in a spike outside the girder. */
const rib = (y: number): Shape => blade([0, y - 4], [girth(y) + 5, y + 4], 1.3, 2.5);

const SKELETON: Model = [
  slab("iron", joined(rod(4, -28, 19, -37, 1), rod(19, -37, 19, -46, 1), rod(19, -46, 3, -41, 1))),
  slab("red", polygon("13,-44 20,-47 20,-36 17,-39")),
  slab("iron", joined(rect(0, 8, 24, 12), rect(0, -17, 24, -16))),
  ...nacelle("red", 24, -21, -12, 3),
  slab("steel", GIRDER),
  slab("iron", rod(0, -44, 0, 44, 1.6)),
  toned(1, slab("steel", joined(...[-33, -24, -14, -4, 7, 17, 27].map(rib)))),
  paint("orange", oval(0, -3, 18, 30), -1),
  paint("fire", oval(0, -3, 13, 24)),
  ...inked(round("orange", rod(0, -17, 0, 9, 6, 8.4))),
  lamp("fire", rod(0, -16, 0, 9, 3.6, 6), 3),
  lamp("fire", rod(0, -15, 0, 9, 2.4, 4.4), 4),
  lamp("fire", rod(0, -10, 0, 9, 0.8, 2.6), 5),
  paint("rust", repeated(rect(0, -14, 9, -14), 3, 0, 8), -2),
  round("red", polygon("0,38 4,40 8,36 9,41 0,47")),
  lamp("fire", joined(rod(0, 38, 4, 40), rod(4, 40, 8, 36)), 3),
  round("red", oval(0, -38, 2, 10)),
  ...socket(22, 10),
  ...socket(0, 30),
];

export const zeppelin2 = hull(
  SKELETON,
  {
    scars: [
      [-6, -12, 2.5],
      [7, 17, 2],
    ],
    wounds: [
      [12, -6, 3],
      [-11, 18, 2.5],
      [2, -28, 2.5],
    ],
    bites: [
      [19, -43, 7],
      [-22, -2, 5],
      [18, 28, 5],
    ],
  },
  { propellers: pair(24, -24) },
);

/** The envelope burns from nose to tail. */
export const zeppelinMorph = morph([24, 6, -12, -30], (front) =>
  burningInto(scarred(zeppelin), whole(zeppelin2), front),
);
