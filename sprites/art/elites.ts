/** The elites. Each keeps the build and colour of its plain kind, with longer blades in black and a white chevron. */
import { canopy, lamp, type Model, paint, pit, round, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, headings, pair } from "../kit/poses.ts";
import { oval, polygon, rect, rod } from "../kit/shapes.ts";

/** The mark of rank, with its point at `y`. */
const chevron = (y: number): Model => [
  lamp("iron", rod(0, y, 5, y - 4, 1.7), 0),
  lamp("steel", rod(0, y, 5, y - 4, 0.8), 5),
];

/** Two pairs of wings that sweep opposite ways. */
const trickster = banks(
  5,
  [
    slab("iron", polygon("0,-3 13,-13 14,-10 6,1")),
    paint("steel", rect(11, -14, 15, -8), 2),
    wing("gold", polygon("0,-7 5,-6 13,3 13,10 5,1 0,2")),
    paint("steel", rect(11, 2, 14, 11), 2),
    round("gold", oval(0, 1, 2.9, 12)),
    canopy(6, 1.6, 3, "red"),
    ...chevron(0),
  ],
  { exhausts: [[0, -10]] },
);

/** A gunship with twin tails and a second pair of pods. */
const prowler = banks(
  5,
  [
    round("orange", rod(5, -14, 3, 0, 1.2, 2)),
    slab("iron", polygon("3,-13 9,-16 9,-12 3,-10")),
    slab("iron", rect(0, 1, 13, 3)),
    round("orange", rod(8, -1, 8, 7, 1.9)),
    round("steel", rod(12, -3, 12, 10, 1.4, 0.8)),
    round("iron", rod(0, 8, 0, 14, 0.9)),
    toned(1, round("orange", oval(0, 3, 5.5, 9))),
    canopy(8, 2.8, 2.8, "red"),
    ...chevron(3),
  ],
  { rotors: [[0, -2]] },
);

/** Jaws twice as long as the hunter's, with white fangs. */
const bloodhound = headings(
  [
    slab("iron", polygon("0,-6 9,-14 8,-5")),
    toned(1, slab("jade", polygon("0,-8 9,-8 15,0 11,15 8,2 0,3"), 2)),
    paint("steel", rect(7, 7, 16, 16), 2),
    round("jade", oval(0, 1, 3.2, 12)),
    canopy(7, 1.7, 3, "orange"),
    ...chevron(1),
  ],
  { exhausts: [[0, -10]] },
);

/** The medic's colours turned about, with two lances. */
const surgeon = banks(5, [
  slab("iron", polygon("0,-11 10,-17 10,-13 0,-8")),
  toned(2, round("steel", rod(12.5, 0, 12.5, 15, 1.6, 0.7))),
  toned(1, slab("jade", oval(12.5, -1, 6))),
  pit("iron", oval(12.5, -1, 3.6)),
  lamp("steel", oval(12.5, -1, 1.4)),
  toned(1, wing("jade", oval(0, 2, 8.4, 12.5))),
  canopy(11, 4, 2.4, "red"),
  lamp("steel", rect(-1, -1, 1, 7), 5),
  lamp("steel", rect(-4, 2, 4, 4), 5),
  ...chevron(-4),
]);

/** All white, with a green edge and a black cloak. */
const marshal = banks(
  5,
  [
    slab("iron", polygon("0,-4 11,-16 14,-14 10,-2")),
    toned(1, wing("steel", polygon("0,-5 16,-9 18,4 14,-1 7,5 0,7"))),
    paint("jade", rect(12, -10, 19, 6)),
    round("iron", rod(6, -2, 6, 11, 1.5, 1)),
    round("jade", oval(0, 1, 3.6, 13.5)),
    canopy(7, 1.9, 3.2, "red"),
    ...chevron(1),
  ],
  { exhausts: pair(3, -9) },
);

export const ELITES: Record<string, Art> = { trickster, prowler, bloodhound, surgeon, marshal };
