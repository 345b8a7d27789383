/** The jet inside Albatross. It keeps the bomber's fuselage and its two inner engines. */
import { inked, lamp, type Model, paint, round, shade, slab } from "../../kit/layers.ts";
import { moved, stacked } from "../../kit/picture.ts";
import { pair } from "../../kit/poses.ts";
import { oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { grille, roundel, seams } from "../details.ts";
import { albatross } from "./albatross.ts";
import { hull, socket } from "./hull.ts";
import { burningInto, burnt, cut, morph, scarred, whole } from "./morph.ts";

const JET: Model = [
  slab("olive", polygon("3,-24 17,-40 18,-49 3,-39"), 2),
  paint("red", rect(15, -50, 19, -34)),
  slab("olive", polygon("0,26 10,22 35,-8 37,-34 26,-24 10,-15 0,-16"), 2),
  paint("sand", rod(11, 20, 34, -8, 1.8), 1),
  paint("iron", rod(11, -15, 34, -30, 2.2)),
  paint("red", polygon("33,-6 38,-8 38,-35 34,-31")),
  seams([12, -9, 33, -22], [16, -16, 16, 12]),
  ...roundel(28, -14),
  slab("red", polygon("4,36 16,25 16,21 4,26"), 2),
  ...inked(round("steel", rod(24, -5, 24, 6, 3, 6.5))),
  round("iron", rod(4, -40, 4, -28, 3.6)),
  lamp("fire", rect(3, -43, 5, -42), 3),
  slab("steel", polygon("0,20 8,20 5,38 0,54"), 6),
  paint("red", rect(0, 41, 6, 55)),
  ...inked(slab("steel", polygon("0,-38 6,-31 10,-10 11,6 9,22 0,30"), 5)),
  paint("red", polygon("0,-19 12,-27 12,-23 0,-15")),
  shade(repeated(rod(0, -8, 10, -14), 2, 0, 23)),
  slab("red", polygon("0,-47 2,-34 0,-22"), 2),
  ...grille(8, -4, 9, 6),
  slab("iron", oval(0, 1, 6.6), 1.5),
  round("red", oval(0, 1, 4.6)),
  ...inked(round("glass", oval(0, 25, 4.4, 10))),
  shade(rect(0, 22, 5, 22), -2),
  ...socket(24, 8),
];

export const albatross2 = hull(
  JET,
  {
    scars: [
      [-15, -4, 3],
      [6, -16, 2.5],
    ],
    wounds: [
      [15, 6, 3],
      [-4, -24, 3],
      [-5, 13, 2.5],
    ],
    bites: [
      [-36, -29, 7],
      [18, -46, 7],
      [-17, 24, 4],
    ],
  },
  { exhausts: pair(4, -44) },
);

const WING_ROOT = 31;
const bomber = scarred(albatross);
const fuselage = cut(bomber, (x) => Math.abs(x) <= WING_ROOT);
const outerWings = [-1, 1].map((side) => ({
  side,
  picture: burnt(
    cut(bomber, (_, y) => y > -26),
    (x) => x * side - WING_ROOT + 3,
  ),
}));

/** The outer wings fall behind, while fire strips the bomber from nose to tail. */
export const albatrossMorph = morph([0, 1, 2, 3], (step) =>
  stacked(
    ...outerWings.map(({ side, picture }) => moved(picture, side * step * 8, -step * (step + 1))),
    burningInto(fuselage, whole(albatross2), 22 - step * 18),
  ),
);
