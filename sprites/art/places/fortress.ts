/** The machinery of the flying fortress. */
import {
  canopy,
  lamp,
  lone,
  type Model,
  paint,
  pit,
  round,
  shade,
  slab,
  toned,
  wing,
} from "../../kit/layers.ts";
import { type Art, headings, loop, still } from "../../kit/poses.ts";
import { hoop, oval, polygon, ragged, rays, rect, repeated, rod } from "../../kit/shapes.ts";

const jet: Model = [
  toned(1, wing("steel", polygon("0,-6 10,-7 10,-4 3,4 0,5"))),
  paint("orange", rect(7, -8, 11, 0), -1),
  slab("orange", polygon("1,-6 5,-11 5,-7")),
  toned(1, round("steel", oval(0, 1, 2.6, 10))),
  paint("orange", rect(0, 8, 3, 12), -1),
  canopy(3, 1.4, 2.8, "orange"),
];

const gate = still([
  slab("orange", rect(-20, -9, 20, 9, 1), 2),
  ...lone(paint("iron", repeated(rod(-18, 5, -12, -5, 1.8), 4, 10, 0), -2)),
  toned(1, slab("steel", rect(-20, -9, 20, -7))),
  toned(1, slab("steel", rect(-20, 7, 20, 9))),
]);

const winch = loop(2, (share) => [
  ...lone(slab("orange", rays(8, 6, 11, share / 8, 2.6)), slab("orange", oval(0, 0, 8))),
  ...lone(toned(1, slab("steel", rays(6, 0, 7, share / 6, 1.3)))),
  lamp("iron", oval(0, 0, 2.6), 1),
]);

const pump = loop(2, (share) => [
  toned(1, slab("steel", rect(-11, -11, 11, 11, 5), 2)),
  lamp("iron", oval(0, 0, 7.4), 1),
  ...lone(lamp("orange", rays(4, 2, 6, share / 4, 1), 4)),
  round("orange", oval(0, 0, 2.8)),
]);

const housing: Model = [
  slab("orange", rect(-24, -24, 24, 24, 14), 3),
  ...lone(paint("iron", rays(8, 20, 26, 1 / 16, 2), -1)),
];

const shutteredReactor = still([
  ...housing,
  toned(1, round("steel", oval(0, 0, 18))),
  ...lone(lamp("fire", rays(6, 0, 17), 2)),
  shade(hoop(0, 0, 12)),
  round("orange", oval(0, 0, 4)),
]);

const openReactor = loop(2, (share) => [
  ...housing,
  ...[18, 15, 11, 6].map((radius, ring) =>
    lamp("fire", oval(0, 0, radius + (ring ? share * 3 : 0)), 2 + ring),
  ),
]);

const burntOut = (radius: number): Art =>
  still(
    lone(
      slab("iron", ragged(0, 0, radius), 2),
      pit("rust", ragged(0, 0, radius * 0.75), 3),
      lamp("fire", ragged(0, 1, radius * 0.4), 1),
    ),
  );

export const FORTRESS: Record<string, Art> = {
  jet: headings(jet, { exhausts: [[0, -10]] }),
  standby: still(jet),
  "standby-roll": still(jet, { exhausts: [[0, -10]] }),
  "standby-wreck": still([...jet, paint("iron", oval(0, 0, 14), -2), ...lone(pit("rust", ragged(2, -1, 5)))]),
  gate,
  winch,
  "winch-wreck": burntOut(9),
  pump,
  "pump-wreck": burntOut(11),
  reactor: shutteredReactor,
  "reactor-open": openReactor,
  "reactor-wreck": burntOut(26),
};
