/** The player's side, nose up. All are white and blue, which no enemy is. */
import { canopy, lamp, type Model, paint, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, pair } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";

export const KESTREL: Model = [
  toned(1, wing("steel", polygon("0,-5 14,-2 16,0 15,2 0,5"))),
  paint("blue", rect(11, -5, 13, 5), -1),
  paint("gold", rect(15, -5, 17, 5), -1),
  toned(1, wing("steel", rect(-10, 11, 10, 13, 1))),
  round("blue", rod(6, -6, 6, 12, 2.6, 1.2)),
  paint("gold", rect(3, -10, 9, -7)),
  lamp("blue", rod(6, 10, 6, 14)),
  round("steel", oval(0, -3, 3.3, 11.5)),
  paint("blue", rect(0, -15, 3, -11)),
  canopy(-3, 2, 4.4),
];

const kestrel = banks(5, KESTREL, { propellers: pair(6, -10) });

const needle = banks(
  5,
  [
    wing("blue", polygon("0,-10 6,-5 6,-4 0,-5")),
    toned(1, wing("steel", polygon("0,-4 4,-1 14,7 14,11 4,8 0,9"))),
    paint("blue", polygon("5,3 14,10 14,12 4,9"), -1),
    round("gold", rod(14, 3, 14, 11, 0.6)),
    round("iron", rod(0, 8, 0, 11, 2.4)),
    round("steel", rod(0, -16, 0, 4, 0.8, 3.3)),
    paint("gold", rect(0, -17, 3, -13)),
    slab("blue", polygon("2,6 6,12 6,14 2,12")),
    canopy(-2, 1.8, 5),
  ],
  { exhausts: [[0, 13]] },
);

const bison = banks(
  5,
  [
    round("iron", rod(12, -8, 12, 0, 0.9)),
    wing("blue", rect(-16, -4, 16, 4, 2)),
    paint("steel", rect(13, -5, 14, 5), 1),
    wing("blue", rect(-9, 10, 9, 13, 1)),
    slab("gold", rect(8, 8, 9, 14)),
    round("steel", rod(8, -6, 8, 4, 2.8, 2.2)),
    paint("gold", rect(5, -10, 11, -7)),
    round("steel", rod(0, -7, 0, 11, 4.6, 2.4)),
    slab("blue", polygon("0,-14 3,-13 5,-8 0,-9"), 2),
    shade(rect(0, 5, 4, 5)),
    canopy(-2, 2.6, 3.8),
  ],
  { propellers: pair(8, -10) },
);

const wingman = banks(3, [
  toned(1, wing("steel", polygon("0,-3 7,2 7,4 0,3"))),
  paint("blue", rect(5, -3, 8, 5), -1),
  round("blue", oval(0, -1, 2, 6.5)),
  canopy(-1, 1.2, 2.2),
]);

export const PLAYER: Record<string, Art> = { kestrel, needle, bison, wingman };
