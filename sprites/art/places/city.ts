/** What stands in the city's streets or drives on its expressway. Vehicles are nose down. */
import { inked, lamp, lone, type Model, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { type Art, headings, loop, still } from "../../kit/poses.ts";
import { hoop, oval, polygon, ragged, rect, repeated, rod } from "../../kit/shapes.ts";

/** Headlamps at the nose and red lamps at the tail. */
const lights = (x: number, reach: number): Model => [
  lamp("fire", rect(x - 1, reach, x, reach), 5),
  lamp("red", rect(x - 1, -reach, x, -reach), 3),
];

const outrider = headings([
  slab("iron", repeated(rect(5, -7, 6, -4), 2, 0, 10)),
  toned(1, slab("steel", rect(-5, -10, 5, 10, 2), 1.5)),
  paint("orange", rect(0, 6, 1, 10)),
  lamp("night", rect(-3, 3, 3, 5), 1),
  round("orange", oval(0, -2, 3)),
  slab("iron", rod(0, -3, 0, -9, 0.8)),
  ...lights(4, 10),
]);

const bowser = headings([
  slab("orange", rect(-5, 8, 5, 15, 1), 1.5),
  lamp("night", rect(-3, 12, 3, 13), 1),
  toned(1, round("steel", rect(-6, -15, 6, 6, 2))),
  paint("orange", repeated(rect(0, -10, 6, -9), 2, 0, 10)),
  round("steel", oval(0, -4, 1.8)),
  ...lights(4, 15),
]);

const limousine = headings([
  slab("orange", rect(-7, -16, 7, 16, 2), 2),
  lamp("night", rect(-5, -9, 5, 7, 1), 1),
  toned(1, slab("steel", rect(-4, -7, 4, 4))),
  lamp("orange", rect(-2, -4, 2, 0, 2), 3),
  lamp("orange", rect(7, 10, 9, 13), 4),
  ...lights(5, 16),
]);

const spotter = still([slab("orange", rect(-10, -10, 10, 10, 5), 2), pit("iron", oval(0, 0, 6))]);

const spotterLamp = headings([
  toned(1, round("steel", polygon("0,-5 3,-5 6,6 0,6"))),
  lamp("sand", oval(0, 6, 5.6, 2.2), 5),
  lamp("fire", oval(0, 6, 3.4, 1.2), 5),
]);

/** One storey of a stepped tower: a floodlit roof, and below it a wall of piers with lit windows between. */
const setback = (half: number, top: number, eaves: number, foot: number): Model => [
  ...inked(toned(1, slab("steel", rect(-half, top, half, foot)))),
  lamp("steel", rect(-half, eaves, half, foot), 3),
  lamp("night", repeated(rect(1, eaves + 2, 2, foot), half / 4, 4, 0), 1),
  lamp(
    "gold",
    repeated(repeated(rect(1, eaves + 3, 2, eaves + 3), half / 4, 4, 0), (foot - eaves) / 2 - 1, 0, 2),
    4,
  ),
];

/** No painted tower is nearly as pale. */
const skyscraper = loop(2, (share) => [
  ...setback(20, -15, 2, 28),
  shade(rect(-20, 18, 20, 28)),
  shade(rect(-20, 24, 20, 28)),
  ...setback(12, -21, -11, -1),
  ...inked(slab("orange", polygon("0,-31 2,-23 6,-18 6,-14 0,-14"), 4)),
  lamp("red", oval(0, -30, 2), share ? 4 : 2),
  lamp("red", oval(17, -12, 1.6), share ? 2 : 4),
]);

const frame = slab("iron", rect(-14, -8, 14, 8));
const legs = slab("iron", rect(8, 8, 9, 11));

const billboard = still([
  legs,
  frame,
  lamp("orange", rect(-13, -7, 13, 7), 3),
  lamp("iron", oval(0, 0, 11, 5.4), 1),
  lamp("steel", oval(0, 0, 8.6, 3.8), 5),
  lamp("red", hoop(0, 0, 2.6, 1), 3),
  lamp("iron", oval(0, 0, 1.7), 0),
]);

const darkBillboard = still([
  legs,
  frame,
  shade(oval(0, 0, 11, 5.4), -1),
  ...lone(lamp("iron", ragged(4, 0, 6), 0), lamp("fire", rod(-3, 3, 1, 5), 2)),
]);

export const CITY: Record<string, Art> = {
  outrider,
  bowser,
  limousine,
  spotter,
  "spotter-gun": spotterLamp,
  skyscraper,
  billboard,
  "billboard-wreck": darkBillboard,
};
