/** Each stage's own small fry, nose down. */
import { canopy, lamp, paint, round, slab, toned, wing } from "../kit/layers.ts";
import { type Art, headings, still } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";

/** A white floatplane with cranked wings and an orange beak. */
const gull = headings([
  toned(1, wing("steel", polygon("0,-1 5,1 11,-4 11,-1 5,5 0,4"))),
  paint("orange", rect(9, -5, 12, 3), -1),
  toned(1, wing("steel", polygon("0,-7 3,-8 0,-3"))),
  toned(1, round("steel", rod(0, -5, 0, 5, 1.2, 2.2))),
  lamp("orange", rod(0, 6, 0, 8, 1.2, 0.6), 3),
  canopy(3, 1.2, 1.5, "night"),
]);

/** An autogyro: a white egg under a rotor. */
const gyro = still(
  [
    wing("orange", rect(-4, -9, 4, -7)),
    round("steel", rod(0, -8, 0, 0, 1)),
    round("orange", rod(6, 0, 6, 4, 1.4)),
    toned(2, round("steel", oval(0, 2, 4.8, 6.4))),
    canopy(5, 2.4, 2, "night"),
  ],
  { rotors: [[0, 0]] },
);

/** A beetle with a lantern for a tail. A flagged one has white wings. */
const firefly = (body: Ramp, wings: Ramp, lighter: number): Art =>
  headings([
    lamp(body, oval(0, -4, 3.2, 4.4), 3),
    lamp("fire", oval(0, -4, 1.2, 2), 4),
    toned(lighter, wing(wings, rod(2, 3, 6, -2, 1.8, 2.4))),
    round(body, oval(0, 4, 2.8, 4.2)),
    lamp("iron", rect(1, 6, 1, 6), 0),
  ]);

/** A black-tipped flying wing, swept like a stooping bird. */
const skua = headings([
  wing("orange", polygon("0,-2 5,-2 10,-8 10,-2 5,4 0,5")),
  paint("iron", rect(8, -9, 11, 3), -1),
  slab("iron", polygon("0,-3 3,-8 0,-7")),
  toned(1, round("steel", oval(0, 2, 2.2, 6.4))),
  canopy(4, 1.2, 1.8, "night"),
]);

/** An orange splinter with one eye. */
const shard = headings([
  slab("orange", polygon("0,-4 4,-8 8,-3 0,9"), 3),
  paint("steel", polygon("4,-9 9,-3 6,0"), 1),
  lamp("iron", oval(0, 0, 2.4), 0),
  lamp("fire", oval(0, 0, 1), 3),
]);

export const FODDER: Record<string, Art> = {
  gull,
  gyro,
  firefly: firefly("orange", "orange", 0),
  "firefly-flagged": firefly("red", "steel", 1),
  skua,
  shard,
};
