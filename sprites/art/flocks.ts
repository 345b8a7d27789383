/** Aircraft that work together: a rank, a flock and a shield. Nose down. */
import { canopy, lamp, type Model, paint, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, headings, pair } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";

const SCARAB_HEAD: Model = [
  round("iron", rod(3, 6, 2, 10, 1.1, 0.6)),
  round("iron", oval(0, 5, 3.6, 3)),
  lamp("fire", oval(2, 6, 0.9)),
];

/** A beetle, with its wing cases shut. */
const scarab = headings([
  round("iron", rod(5, 1, 9, 4, 0.8)),
  round("iron", rod(5, -4, 9, -6, 0.8)),
  round("orange", oval(0, -2, 7, 7.5)),
  paint("steel", rect(0, 0, 8, 1), 1),
  shade(rect(0, -10, 0, 4), -3),
  ...SCARAB_HEAD,
]);

/** The same with them thrown open, over the red of one that rams. */
const openScarab = headings(
  [
    toned(1, wing("steel", polygon("0,1 10,-9 12,-5 4,3"))),
    round("red", oval(0, -2, 4.4, 7)),
    toned(1, round("red", rod(5, 3, 11, 1, 2.6, 1.6))),
    ...SCARAB_HEAD,
  ],
  { exhausts: [[0, -9]] },
);

/** Small, with a swallow's wings and tail. */
const starling = headings([
  toned(1, wing("steel", polygon("0,-1 4,-1 8,-5 6,2 0,4"))),
  paint("orange", rect(5, -6, 9, 3), -1),
  wing("iron", polygon("0,-3 3,-8 2,-2")),
  toned(1, round("steel", oval(0, 1, 1.9, 5.5))),
  paint("orange", rect(0, 5, 2, 8), 1),
]);

/** A slab of armour, with the shield's emitters along its leading edge. */
const bulwark = banks(
  3,
  [
    round("iron", rod(9, -10, 9, 0, 2.6, 3.2)),
    toned(1, slab("steel", polygon("0,-5 13,-6 19,-2 17,5 8,9 0,10"), 2)),
    paint("orange", polygon("11,-7 20,-7 20,8 9,9")),
    lamp("glass", rod(0, 10, 8, 9, 0.9)),
    lamp("glass", rod(8, 9, 17, 5, 0.9)),
    round("iron", oval(0, -2, 5, 8)),
    canopy(1, 2.6, 2.6),
  ],
  { exhausts: pair(9, -12) },
);

export const FLOCKS: Record<string, Art> = { scarab, "scarab-flagged": openScarab, starling, bulwark };
