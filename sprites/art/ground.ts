/** What stands on land or floats. Each has a gun that the view turns on top of it. */
import { lamp, paint, pit, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, headings, still } from "../kit/poses.ts";
import { hoop, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";

const turret = still([
  toned(1, slab("sand", rect(-11, -11, 11, 11, 6), 2.5)),
  shade(rod(0, -12, 0, 12)),
  shade(rod(0, 0, 12, 0)),
  pit("iron", oval(0, 0, 7.6)),
  paint("orange", hoop(0, 0, 7)),
]);

/** It stands on four splayed legs. */
const launcher = still([
  slab("orange", rod(0, 0, 11, 11, 3.4, 1.8)),
  slab("orange", rod(0, 0, 11, -11, 3.4, 1.8)),
  slab("iron", repeated(rect(10, -13, 13, -10), 2, 0, 23)),
  slab("orange", oval(0, 0, 6.5)),
]);

const tank = headings([
  slab("steel", rect(6, -9, 9, 9, 1)),
  shade(repeated(rect(6, -7, 9, -6), 4, 0, 4), -2),
  slab("olive", rect(-6, -8, 6, 8, 1), 1.5),
  shade(rect(0, -6, 3, -6), -2),
  paint("sand", rect(0, 6, 5, 8)),
]);

const gunboat = headings([
  toned(1, slab("steel", polygon("0,-13 7,-13 9,-3 7,6 0,15"))),
  lamp("iron", polygon("0,-11 4,-11 6,-3 4,5 0,10"), 2),
  paint("orange", rect(0, 11, 5, 16), -1),
  slab("steel", rect(-3, -10, 3, -6)),
]);

const destroyer = still([
  toned(1, slab("steel", polygon("0,-29 6,-28 10,-18 11,0 9,14 0,30"), 1.5)),
  lamp("rust", polygon("0,-27 5,-26 8,-17 9,0 7,13 0,26"), 4),
  paint("steel", hoop(0, -22, 3)),
  slab("steel", rect(-4, -17, 4, -8, 1)),
  round("orange", oval(0, -12, 2.8, 3.4)),
  pit("iron", oval(0, -12, 1.5, 2)),
  round("orange", rod(7, -13, 7, -8, 1.1)),
  pit("iron", oval(0, 0, 6.5)),
  toned(1, slab("steel", rect(-4, 10, 4, 16, 2))),
  lamp("glass", rect(0, 15, 2, 15), 2),
  shade(rod(0, 19, 0, 25), 1),
]);

const twinGun = headings([
  toned(1, slab("steel", rod(2, 2, 2, 14, 0.9))),
  round("orange", rect(-4, -4, 4, 4, 2)),
]);

const lightGun = headings([
  toned(1, slab("steel", rod(0, 2, 0, 11, 0.9))),
  slab("orange", polygon("0,-3 3,-3 3,1 2,3 0,3"), 2),
]);

const heavyGun = headings([
  round("steel", rod(3, 2, 3, 12, 1.5)),
  slab("orange", polygon("0,-6 4,-6 6,-2 5,4 0,5"), 2),
  lamp("iron", rect(-1, -3, 1, -2), 1),
]);

const missileRack = headings([
  slab("orange", rect(-6, -4, 6, 1)),
  slab("steel", polygon("2,-5 8,-10 2,-9")),
  toned(1, round("steel", rod(3, -8, 3, 12, 2, 1.3))),
  paint("red", rect(1, 9, 5, 14), -1),
]);

export const GROUND: Record<string, Art> = { turret, launcher, tank, gunboat, destroyer };

export const GUNS: Record<string, Art> = {
  "turret-gun": twinGun,
  "gunpod-gun": twinGun,
  "guncar-gun": twinGun,
  "locomotive-gun": lightGun,
  "tank-gun": lightGun,
  "gunboat-gun": lightGun,
  "destroyer-gun": heavyGun,
  "cannon-gun": heavyGun,
  "launcher-gun": missileRack,
};
