/** The ships and parked planes of stage 1, and their wrecks. Ships lie bow up. */
import {
  canopy,
  gap,
  lamp,
  lone,
  type Model,
  offset,
  paint,
  pit,
  round,
  shade,
  slab,
  toned,
  wing,
} from "../kit/layers.ts";
import { type Art, still } from "../kit/poses.ts";
import { hoop, joined, oval, polygon, ragged, rect, repeated, rod, type Shape } from "../kit/shapes.ts";

/** A hull burnt out and broken in two, with fire in its holds. */
const wreckOf = (hull: Shape, beam: number, length: number): Art =>
  still([
    slab("iron", hull, 2),
    ...lone(
      ...[-0.55, 0.6].flatMap((along) => [
        pit("rust", ragged(along * 3, along * length, beam * 0.7)),
        lamp("fire", ragged(along * 3, along * length, beam * 0.35), 1),
      ]),
      gap(joined(rod(-beam - 2, 6, 0, 0, 2.5), rod(0, 0, beam + 2, 4, 2))),
    ),
  ]);

const TANKER_HULL = polygon("0,-33 6,-27 10,-17 10,27 7,32 0,32");

const tanker = still([
  slab("orange", TANKER_HULL, 1.5),
  lamp("rust", polygon("0,-29 5,-24 8,-16 8,26 0,29"), 3),
  toned(1, round("steel", repeated(oval(0, -15, 5.6), 3, 0, 12))),
  paint("orange", rect(0, -21, 1, 15)),
  toned(1, slab("steel", rect(-8, 18, 8, 27, 1))),
  lamp("glass", rect(0, 19, 6, 20), 2),
  round("orange", oval(0, 24, 2.4)),
]);

const FLIGHT_DECK = polygon("0,-53 11,-52 15,-36 21,-26 21,34 16,52 0,52");

const parkedPlane: Model = [
  wing("orange", polygon("0,-2 10,-1 10,2 0,4")),
  paint("steel", rect(6, -2, 8, 4), 2),
  wing("orange", rect(-4, -8, 4, -6)),
  round("orange", oval(0, 0, 2.4, 8.4)),
  canopy(2, 1.3, 2.2),
];

const flattop = still([
  toned(1, slab("steel", FLIGHT_DECK, 1.5)),
  lamp("rust", polygon("0,-50 9,-49 13,-35 18,-25 18,33 14,49 0,49"), 4),
  shade(repeated(rect(0, -42, 18, -41), 12, 0, 8)),
  lamp("iron", rect(0, -49, 8, 49), 2),
  lamp("steel", repeated(rect(0, -24, 1, -19), 6, 0, 10), 5),
  lamp("sand", joined(rect(7, -49, 8, 49), rod(0, 46, 5, 40), rod(0, 41, 5, 35)), 3),
  lamp("red", hoop(0, -38, 4.5, 1.2), 3),
  pit("iron", repeated(oval(20, -16, 2.4), 2, 0, 44)),
  ...lone(
    ...offset(15, 0, [
      toned(1, slab("steel", rect(-5, -14, 5, 14, 2), 2)),
      lamp("glass", rect(-3, -11, 3, -9), 3),
      round("red", oval(0, 4, 3, 5)),
      pit("iron", oval(0, 4, 1.6, 3)),
    ]),
    slab("olive", repeated(rect(-17, -12, -10, -3), 2, 0, 22)),
  ),
]);

export const NAVY: Record<string, Art> = {
  tanker,
  "tanker-wreck": wreckOf(TANKER_HULL, 10, 32),
  parked: still(parkedPlane),
  flattop,
  "flattop-wreck": wreckOf(FLIGHT_DECK, 21, 52),
};
