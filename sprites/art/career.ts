/** Medals, and the badges of rank. */
import { lamp, lone, type Model, paint, round, slab } from "../kit/layers.ts";
import { type Art, still, times } from "../kit/poses.ts";
import { oval, polygon, rect, rod, shifted } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";

const medal = (ribbon: Ramp, badge: Model): Art =>
  still([
    slab(ribbon, polygon("0,-11 5,-11 5,-7 2,-3 0,-3")),
    paint("steel", rect(2, -11, 2, -3), 2),
    ...badge,
  ]);

/** A stage's own two medals hang from its colour: a cross for its set piece, and an eye for its mind. */
const RIBBONS: Record<string, Ramp> = {
  islands: "teal",
  canyon: "orange",
  city: "night",
  arctic: "glass",
  fortress: "iron",
};

const OWN_BADGES: Model[] = [
  [slab("gold", polygon("0,-4 3,-4 1,2 7,0 7,6 1,4 3,10 0,10"), 2), round("red", oval(0, 3, 2))],
  [
    slab("gold", polygon("0,-4 8,3 0,10"), 1.5),
    lamp("steel", oval(0, 3, 4.5, 2.6), 5),
    lamp("blue", oval(0, 3, 1.8), 1),
  ],
];

const STAR = polygon("0,-3 1,-1 3.5,-1 1.5,1 2.5,3 0,2");

/** Three grades each wear chevrons, bars and stars, on a shoulder board. */
const BOARDS = [
  ["olive", polygon("0,-2 5,1 5,2.5 0,-0.5")],
  ["blue", rect(-5, -1, 5, 1)],
  ["red", STAR],
] as const;

const RANK_BADGES = BOARDS.flatMap(([cloth, mark]) =>
  times(3, (grade) =>
    still([
      slab("gold", polygon("0,-15 9,-10 9,15 0,15")),
      lamp(cloth, polygon("0,-13 7,-9 7,13 0,13"), 1),
      lamp(cloth, rod(7, -9, 7, 13), 0),
      round("gold", oval(0, -10, 1.5)),
      ...times(grade + 1, (row) => lamp("gold", shifted(mark, 0, 3 + 6 * row - 3 * grade))),
    ]),
  ),
);

export const CAREER: Record<string, Art> = {
  "medal-survivor": medal("blue", [
    slab("gold", polygon("0,-4 6,-4 6,3 3,8 0,9"), 1.5),
    round("red", polygon("0,0 1,-1 3,-1 3,2 0,5")),
  ]),
  "medal-sweeper": medal("jade", [slab("gold", polygon("0,-5 2,0 8,0 4,4 5,9 0,6"), 5)]),
  "medal-daredevil": medal("red", [
    slab("gold", oval(0, 3, 6.5), 1.5),
    lamp("rust", oval(0, 3, 4.8), 1),
    ...lone(lamp("gold", polygon("2,-2 -3,4 0,4 -1,8 3,2 0,2"), 5)),
  ]),
  "medal-alert": medal("orange", [
    slab("gold", polygon("0,-4 3,-4 7,0 7,6 3,10 0,10"), 1.5),
    lamp("rust", rect(-1, -1, 1, 4), 1),
    lamp("rust", rect(-1, 6, 1, 8), 1),
  ]),
  ...Object.fromEntries([
    ...Object.entries(RIBBONS).flatMap(([landscape, ribbon]) =>
      OWN_BADGES.map((badge, index) => [`medal-${landscape}-${index}`, medal(ribbon, badge)]),
    ),
    ...RANK_BADGES.map((art, grade) => [`rank-${grade}`, art]),
  ]),
};
