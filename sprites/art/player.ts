/** The player's side, nose up. All are white and blue, which no enemy is. */
import { canopy, lamp, type Model, paint, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, loop, pair } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";

export const KESTREL: Model = [
  toned(1, wing("steel", polygon("0,-5 14,-2 16,0 15,2 0,5"))),
  paint("blue", rect(12, -5, 13, 5), -1),
  toned(1, wing("steel", rect(-9, 11, 9, 13, 1))),
  round("blue", rod(7, -6, 7, 14, 1.95, 1.05)),
  round("gold", oval(7, -8, 1.7, 2.4)),
  toned(1, round("steel", oval(0, -3, 2.95, 11.5))),
  paint("blue", rect(0, -15, 3, -11), -1),
  shade(oval(0, -3, 2.4, 5.6), -3),
  canopy(-3, 1.9, 4.4),
];

const kestrel = banks(5, KESTREL, { propellers: pair(7, -11) });

export const NEEDLE: Model = [
  wing("blue", polygon("0,-10 6,-5 6,-4 0,-5")),
  toned(1, wing("steel", polygon("0,-4 4,-1 14,7 14,11 4,8 0,9"))),
  paint("blue", polygon("5,3 14,10 14,12 4,9"), -1),
  round("gold", rod(14, 3, 14, 11, 0.6)),
  round("iron", rod(0, 8, 0, 11, 2.4)),
  toned(1, round("steel", rod(0, -16, 0, 4, 0.8, 3.3))),
  paint("gold", rect(0, -17, 3, -13)),
  slab("blue", polygon("2,6 6,12 6,14 2,12")),
  shade(oval(0, -2, 2.2, 6), -3),
  canopy(-2, 1.7, 4.8),
];

const needle = banks(5, NEEDLE, { exhausts: [[0, 13]] });

const bison = banks(
  5,
  [
    round("steel", rod(13, -7, 13, 0, 0.9)),
    toned(1, wing("steel", polygon("0,-5 16,-3 16,3 0,6"))),
    paint("blue", rect(14, -5, 17, 5), -1),
    toned(1, wing("steel", polygon("0,9 8,11 8,13 0,14"))),
    round("blue", rod(9, -5, 9, 4, 2.5, 1.6)),
    round("gold", oval(9, -7, 1.9)),
    round("blue", rod(0, -7, 0, 12, 5.4, 1.8)),
    toned(1, slab("steel", polygon("0,-15 2,-14 5,-8 0,-10"), 2)),
    paint("gold", rect(0, -16, 3, -13), -1),
    shade(oval(0, -3, 3.4, 5), -2),
    canopy(-3, 2.6, 4),
  ],
  { propellers: pair(9, -10) },
);

const swift = banks(
  5,
  [
    toned(1, wing("steel", polygon("0,-8 7,-7 13,-2 16,8 11,1 5,-1 0,2"))),
    paint("blue", polygon("10,-6 17,0 17,9 10,1"), -1),
    wing("blue", polygon("0,4 3,6 6,15 0,10")),
    toned(1, round("steel", oval(0, -3, 2.9, 10.5))),
    round("gold", oval(0, -12, 1.7, 2.2)),
    shade(oval(0, -3, 2.3, 5), -3),
    canopy(-3, 1.8, 3.8),
  ],
  { propellers: [[0, -14]] },
);

const manta = banks(
  5,
  [
    round("blue", rod(0, 5, 0, 15, 1.4, 0.6)),
    round("gold", rod(4, -13, 4, -7, 0.9, 1.5)),
    toned(1, wing("steel", polygon("0,-9 6,-9 11,-3 17,3 10,4 5,8 0,9"))),
    paint("blue", polygon("7,-8 18,2 18,5 13,4 7,-3"), -1),
    round("blue", rod(5, 1, 5, 7, 1.7)),
    toned(1, round("steel", oval(0, -1, 3.4, 8))),
    shade(oval(0, -3, 2.8, 4.6), -3),
    canopy(-3, 2.2, 3.6),
  ],
  { exhausts: pair(5, 9) },
);

const hydra = banks(
  5,
  [
    toned(1, wing("steel", polygon("0,0 15,2 15,6 0,8"))),
    wing("blue", polygon("0,8 6,12 6,14 0,13")),
    round("blue", rod(10, -7, 10, 8, 2.4, 1.5)),
    round("gold", oval(10, -9, 1.5, 2.4)),
    toned(1, round("steel", rod(0, -11, 0, 10, 3, 2.2))),
    paint("gold", rect(0, -16, 3, -12)),
    shade(oval(0, -5, 2.4, 4.8), -3),
    canopy(-5, 1.8, 3.8),
  ],
  { exhausts: pair(10, 10) },
);

const wingman = banks(3, [
  toned(1, wing("steel", polygon("0,-3 7,2 7,4 0,3"))),
  paint("blue", rect(5, -3, 8, 5), -1),
  round("blue", oval(0, -1, 2, 6.5)),
  canopy(-1, 1.2, 2.2),
]);

/** What Hydra tows. */
const pod = loop(2, (share) => [
  round("steel", rod(0, -7, 0, 0, 1)),
  toned(1, wing("steel", polygon("0,-2 6,0 6,4 0,2"))),
  round("blue", oval(0, 0, 3.6)),
  lamp("gold", oval(0, 0, 1.4), 3 + 4 * share),
]);

export const PLAYER: Record<string, Art> = {
  kestrel,
  needle,
  bison,
  swift,
  manta,
  hydra,
  wingman,
  "hydra-drone": pod,
};
