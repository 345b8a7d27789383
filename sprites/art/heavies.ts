/** Large aircraft, and those that help the others, nose down. */
import { canopy, lamp, paint, pit, round, shade, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, pair, still } from "../kit/poses.ts";
import { joined, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";
import { cross, nacelle } from "./details.ts";

const bomber = banks(
  3,
  [
    toned(1, wing("olive", polygon("0,-3 20,-1 22,1 21,3 0,7"))),
    shade(rect(14, -4, 14, 7)),
    paint("red", rect(17, -4, 18, 7)),
    wing("olive", polygon("0,-13 8,-13 8,-11 0,-8")),
    slab("red", rect(8, -14, 9, -10)),
    ...nacelle("iron", 9, -3, 7, 2.5),
    toned(1, round("olive", rod(0, -12, 0, 9, 1.8, 4))),
    canopy(9, 2.5, 3.2),
    round("steel", oval(0, 0, 2.2)),
  ],
  { propellers: pair(9, 10) },
);

/** A light plane with a parcel strapped to its back. */
const courier = banks(
  5,
  [
    toned(1, wing("steel", rect(-12, 1, 12, 5, 1))),
    paint("orange", rect(9, 0, 13, 6), -1),
    wing("orange", rect(-5, -11, 5, -9)),
    round("orange", rod(0, -9, 0, 8, 1.2, 2.7)),
    canopy(6, 1.6, 2),
    { ...slab("jade", rect(-4, -6, 4, 2)), lift: 1.6 },
    { ...paint("steel", joined(rect(0, -6, 0, 2), rect(0, -2, 4, -2)), 2), lift: 1.6 },
  ],
  { propellers: [[0, 11]] },
);

/** White, with a green cross, between two ducted fans. */
const medic = banks(5, [
  wing("jade", rect(-6, -15, 6, -12)),
  round("steel", rod(0, -13, 0, 0, 2)),
  toned(2, slab("steel", oval(12.5, -1, 6))),
  pit("jade", oval(12.5, -1, 4)),
  lamp("steel", oval(12.5, -1, 1.4)),
  toned(1, wing("steel", oval(0, 2, 8.4, 12.5))),
  canopy(10.5, 4, 2.8),
  lamp("jade", cross(0, 0, 5, 1), 2),
]);

/** An airship with a flight deck on its back. */
const carrier = still(
  [
    slab("orange", polygon("0,-18 12,-25 12,-30 0,-27")),
    ...nacelle("iron", 15, -7, 3, 2.4),
    toned(1, round("sand", oval(0, 0, 14.5, 30))),
    shade(repeated(rect(0, -20, 15, -20), 6, 0, 8)),
    paint("orange", rect(0, 23, 15, 31)),
    slab("iron", rect(-5, -17, 5, 18, 2)),
    lamp("steel", repeated(rect(0, -5, 0, -3), 4, 0, 6)),
    lamp("gold", repeated(rect(4, -5, 4, -5), 5, 0, 5)),
    pit("iron", rect(-3, -14, 3, -9)),
    lamp("orange", rect(-2, -10, 2, -10), 3),
  ],
  { propellers: pair(15, -10) },
);

/** Hazard stripes, and mines racked between its booms. */
const minelayer = banks(
  3,
  [
    wing("orange", rect(-10, -13, 10, -11)),
    round("red", oval(4, -5, 2.4)),
    wing("orange", polygon("0,-2 19,-1 20,4 0,6")),
    paint("iron", repeated(rod(11, 7, 15, -3, 1), 2, 5, 0), -2),
    ...nacelle("steel", 9, -12, 7, 2.2),
    toned(1, round("iron", oval(0, 4, 4.4, 8.5))),
    canopy(7, 2.4, 2.8, "orange"),
  ],
  { propellers: pair(9, 10) },
);

/** A fat transport, piled with crates. */
const freighter = banks(
  3,
  [
    wing("steel", polygon("0,-14 9,-15 9,-12 0,-9")),
    wing("steel", polygon("0,-2 22,0 23,3 0,6")),
    paint("orange", rect(19, -3, 24, 6)),
    ...nacelle("orange", 10, -1, 6, 1.9),
    ...nacelle("orange", 16, 0, 5, 1.7),
    round("steel", oval(0, 0, 6.5, 15)),
    canopy(10, 3.2, 2.2),
    slab("jade", rect(-3, -9, 3, -3)),
    slab("jade", rect(-3, -1, 3, 5)),
    shade(repeated(rect(0, -9, 0, -3), 2, 0, 8)),
  ],
  { propellers: [...pair(10, 9), ...pair(16, 8)] },
);

export const HEAVIES: Record<string, Art> = { bomber, courier, medic, carrier, minelayer, freighter };
