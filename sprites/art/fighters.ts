/** Small aircraft that attack, nose down. */
import { canopy, lamp, type Model, paint, round, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, headings, pair } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";
import type { Ramp } from "../palette.ts";

/** A blunt little dart with no guns. A flagged one has white wings. */
const gnat = (body: Ramp, markings: Model): Art =>
  headings([
    wing(body, polygon("0,-3 8,-7 8,-3 0,5")),
    ...markings,
    round(body, oval(0, 0, 2.6, 8)),
    canopy(2, 1.5, 2.4, "night"),
  ]);

/** The plainest of fighters. A flagged one has broad white bands. */
const scout = (body: Ramp, markings: Model): Art =>
  headings(
    [
      wing(body, polygon("0,-2 9,0 10,2 9,3 0,4")),
      ...markings,
      wing(body, polygon("0,-9 4,-9 4,-8 0,-6")),
      round(body, rod(0, -8, 0, 6, 1.2, 2.6)),
      paint("iron", rect(0, 7, 3, 10), 1),
      canopy(1, 1.5, 2.8),
    ],
    { propellers: [[0, 9]] },
  );

/** An agile fighter with forward-swept wings. */
const dodger = banks(
  5,
  [
    wing("gold", polygon("0,-7 5,-6 12,2 12,6 5,0 0,1")),
    paint("iron", rect(8, -8, 9, 8), -1),
    wing("iron", polygon("1,-6 5,-11 6,-10 4,-5")),
    wing("gold", polygon("0,4 5,5 0,8")),
    round("gold", oval(0, 1, 2.7, 11)),
    canopy(3, 1.6, 3.6),
  ],
  { exhausts: [[0, -10]] },
);

/** A helicopter, which can step sideways. */
const stalker = banks(
  5,
  [
    wing("olive", rect(-5, -13, 5, -11)),
    paint("orange", rect(4, -14, 6, -10)),
    round("olive", rod(0, -13, 0, 0, 1, 2.2)),
    slab("iron", rect(0, 1, 10, 3)),
    round("steel", rod(9, -1, 9, 6, 1.9)),
    paint("orange", rect(7, 6, 11, 9)),
    round("iron", rod(0, 8, 0, 13, 0.9)),
    toned(1, round("olive", oval(0, 3, 5, 8.5))),
    canopy(7, 2.8, 3.4),
    round("iron", oval(0, 0, 2.2)),
  ],
  { rotors: [[0, 0]] },
);

/** An arrowhead that points where it will dash. */
const interceptor = headings(
  [
    slab("red", polygon("0,-6 10,-10 10,-7 3,4 0,11"), 2),
    paint("steel", rect(8, -11, 11, 0), 1),
    round("steel", rod(0, -8, 0, 10, 2.3, 0.9)),
    canopy(1, 1.4, 3.4, "night"),
  ],
  { exhausts: [[0, -10]] },
);

/** A long gun with wings and one lens. */
const sniper = banks(
  5,
  [
    toned(1, round("steel", rod(0, 0, 0, 14, 1.3))),
    slab("orange", rect(-2, 12, 2, 14)),
    slab("orange", polygon("0,-12 9,-7 9,2 6,-3 0,0"), 2),
    paint("steel", rect(8, -9, 10, 3), 1),
    round("iron", oval(0, -4, 3.4, 10)),
    canopy(-1, 2.2, 2.4),
  ],
  { exhausts: [[0, -14]] },
);

/** A patrol plane with long straight wings. */
const patroller = headings([
  wing("jade", rect(-5, -11, 5, -9)),
  toned(1, wing("sand", rect(-14, -1, 14, 4, 2))),
  paint("jade", rect(11, -2, 15, 5), -1),
  round("iron", rod(6, 1, 6, 6, 1.5)),
  toned(1, round("sand", rod(0, -10, 0, 8, 1.3, 2.8))),
  canopy(7, 1.8, 2.8),
]);

/** Black, with green blades swept forward like jaws. */
const hunter = headings(
  [
    toned(1, slab("iron", polygon("0,-7 8,-7 13,0 12,9 8,0 0,2"), 2)),
    paint("jade", polygon("5,-8 14,-8 14,10 5,3")),
    slab("jade", polygon("0,-7 4,-12 4,-7")),
    round("iron", oval(0, 1, 3, 11)),
    canopy(4, 1.7, 3.4, "orange"),
  ],
  { exhausts: [[0, -9]] },
);

/** A patched-up old plane with a white stripe down its back. */
const raider = headings(
  [
    wing("orange", oval(0, -8, 5, 2)),
    toned(1, wing("rust", oval(0, 2, 11.5, 4.2))),
    paint("orange", rect(6, -3, 12, 7), -1),
    toned(1, round("steel", rod(0, -7, 0, 6, 1.4, 3))),
    paint("rust", rect(0, 5, 4, 10)),
    canopy(3, 1.6, 2.2),
  ],
  { propellers: [[0, 10]] },
);

/** A squad wears green and white, and its leader has the most stripes. */
const leader = banks(
  5,
  [
    wing("jade", polygon("0,-5 15,-8 16,-4 7,4 0,6")),
    paint("steel", rod(5, 2, 14, -5, 0.8), 1),
    paint("steel", rod(5, -2, 10, -6, 0.8), 1),
    slab("orange", polygon("2,-6 7,-13 8,-11 6,-5")),
    round("iron", rod(4, -7, 4, 6, 1.5, 1)),
    round("steel", oval(0, 1, 3.4, 12.5)),
    paint("orange", rect(0, 10, 3, 14)),
    canopy(4, 1.9, 3.6, "orange"),
  ],
  { exhausts: pair(3, -9) },
);

const wingmate = headings([
  wing("jade", polygon("0,-3 9,-5 9,-2 0,5")),
  paint("steel", rect(6, -6, 7, 4), 2),
  wing("jade", polygon("0,-7 4,-9 0,-4")),
  round("steel", oval(0, 1, 2.2, 8.6)),
  lamp("orange", rod(0, 2, 0, 4, 0.8), 2),
]);

export const FIGHTERS: Record<string, Art> = {
  gnat: gnat("orange", [paint("iron", rect(6, -8, 9, 3))]),
  "gnat-flagged": gnat("red", [paint("steel", rect(4, -8, 9, 3), 2)]),
  scout: scout("orange", [paint("sand", rect(8, -2, 11, 5), 1)]),
  "scout-flagged": scout("red", [paint("steel", rect(5, -2, 8, 5), 2)]),
  dodger,
  stalker,
  interceptor,
  sniper,
  patroller,
  hunter,
  raider,
  leader,
  wingmate,
};
