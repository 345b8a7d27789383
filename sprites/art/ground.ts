/** What stands on land or floats. Each has a gun that the view turns on top of it. */
import { lamp, paint, pit, round, shade, slab, toned } from "../kit/layers.ts";
import { type Art, headings, still } from "../kit/poses.ts";
import { hoop, oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";

const turret = still([
  toned(1, slab("sand", rect(-11, -11, 11, 11, 6), 2.5)),
  shade(rod(0, -12, 0, 12)),
  shade(rod(0, 0, 12, 0)),
  pit("iron", oval(0, 0, 7.6)),
  paint("gold", hoop(0, 0, 7)),
]);

const launcher = still([
  slab("gold", rect(-12, -12, 12, 12, 2), 1.5),
  paint("iron", repeated(rect(8, -11, 9, -9), 2, 0, 20), -2),
  pit("iron", oval(0, 0, 8.5)),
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
  lamp("red", polygon("0,-11 5,-11 7,-3 5,5 0,11"), 2),
  paint("red", rect(0, 11, 5, 16), -1),
  slab("steel", rect(-3, -10, 3, -6)),
]);

const destroyer = still([
  toned(1, slab("steel", polygon("0,-29 6,-28 10,-18 11,0 9,14 0,30"), 1.5)),
  lamp("rust", polygon("0,-27 5,-26 8,-17 9,0 7,13 0,26"), 4),
  paint("gold", hoop(0, -22, 3)),
  slab("steel", rect(-4, -17, 4, -8, 1)),
  round("red", oval(0, -12, 2.8, 3.4)),
  pit("iron", oval(0, -12, 1.5, 2)),
  round("orange", rod(7, -13, 7, -8, 1.1)),
  pit("iron", oval(0, 0, 6.5)),
  toned(1, slab("steel", rect(-4, 10, 4, 16, 2))),
  lamp("glass", rect(0, 15, 2, 15), 2),
  shade(rod(0, 19, 0, 25), 1),
]);

const twinGun = headings([toned(1, slab("steel", rod(2, 2, 2, 10, 0.8))), round("red", oval(0, 0, 4.7))]);

const lightGun = headings([
  toned(1, slab("steel", rod(0, 2, 0, 11, 0.9))),
  slab("orange", polygon("0,-3 3,-3 3,1 2,3 0,3"), 2),
]);

const heavyGun = headings([
  round("steel", rod(3, 2, 3, 12, 1.5)),
  slab("red", polygon("0,-6 4,-6 6,-2 5,4 0,5"), 2),
  lamp("gold", rect(-1, -3, 1, -2)),
]);

const missileRack = headings([
  slab("olive", rect(-5, -4, 5, 1)),
  toned(1, round("steel", rod(3, -6, 3, 7, 1.7))),
  paint("red", rect(1, 5, 5, 9), -1),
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
