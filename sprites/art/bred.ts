/** Aircraft that show their traits, nose down: a hull for each mind, and a turret for each gun and aim. */
import type { Design } from "../../src/sim/internal.ts";
import { bredHullName, PLATING_HP, turretName } from "../bred.ts";
import { canopy, inked, lamp, type Model, paint, pit, round, slab, toned, wing } from "../kit/layers.ts";
import { type Art, banks, headings, still, times } from "../kit/poses.ts";
import { render } from "../kit/render.ts";
import { hoop, oval, polygon, rays, rect, rod, type Shape } from "../kit/shapes.ts";

interface Hull {
  model: Model;
  /** One is added for each grade of plating. */
  plates: [Shape, Shape, Shape];
  pose(model: Model): Art;
}

const jet = (tail: number) => (model: Model) => headings(model, { exhausts: [[0, tail]] });

/** Only those that ram are red, and only the one that dodges is gold. */
const HULLS: Record<Design["mind"], Hull> = {
  // A boomerang.
  strafer: {
    model: [
      wing("orange", polygon("0,-6 6,-6 12,-10 12,-1 8,5 0,10")),
      paint("orange", polygon("0,-6 13,-10 13,-8 6,-3 0,-3"), -1),
      round("orange", rod(0, -8, 0, 5, 1.6, 3)),
    ],
    plates: [polygon("11,-9 12,-12 12,-1 11,0"), polygon("7,5 9,3 8,8"), polygon("4,-7 5,-11 6,-7")],
    pose: jet(-10),
  },
  // A platform on four fans.
  sentry: {
    model: [
      slab("jade", rect(-7, -7, 7, 7, 3), 2),
      ...[-7, 7].flatMap((y) => [
        ...inked(round("orange", oval(7.5, y, 4.4))),
        pit("iron", oval(7.5, y, 1.8)),
      ]),
    ],
    plates: [rect(8, -1, 12, 1), rect(0, -11, 2, -7), rect(0, 7, 2, 11)],
    pose: still,
  },
  // A hammer, with a white face.
  rammer: {
    model: [
      wing("red", polygon("0,-5 5,-11 5,-7 0,-2")),
      round("red", rod(0, -8, 0, 3, 2, 4.6)),
      slab("red", polygon("0,2 7,1 10,-1 10,10 7,8 0,9"), 2),
      paint("steel", rect(0, 8, 11, 11), 2),
    ],
    plates: [rect(9, -2, 10, 5), polygon("4,-4 7,-5 6,0 4,0"), rect(0, -10, 1, -6)],
    pose: jet(-11),
  },
  // A dart with a long white point.
  lancer: {
    model: [
      toned(1, round("steel", rod(0, 4, 0, 19, 2, 0.6))),
      slab("red", polygon("0,-8 10,-13 10,-6 6,0 3,11 0,11"), 2),
      round("red", rod(0, -10, 0, 0, 1.8, 3)),
    ],
    plates: [polygon("9,-12 10,-15 10,-6 9,-5"), polygon("5,2 7,0 5,8"), rect(3, -13, 4, -9)],
    pose: jet(-12),
  },
  // Wings swept forward, as all that dodge have.
  dodger: {
    model: [
      wing("gold", polygon("0,-8 6,-7 12,1 12,10 8,2 0,2")),
      wing("gold", polygon("1,-7 4,-13 5,-7")),
      round("gold", oval(0, -1, 3, 9)),
    ],
    plates: [polygon("11,0 13,0 13,9 11,6"), polygon("6,-8 8,-9 10,-3 7,-4"), rect(0, -11, 1, -6)],
    pose: (model) => banks(5, model, { exhausts: [[0, -11]] }),
  },
  // A long straight wing, with twin booms.
  patroller: {
    model: [
      toned(1, wing("jade", rect(-7, -11, 7, -9))),
      toned(1, wing("jade", rect(-13, -1, 13, 4, 1))),
      toned(1, round("jade", rod(7, -10, 7, 7, 1.2, 2))),
      paint("steel", rect(5, 7, 9, 10), 1),
      toned(1, round("jade", oval(0, 2, 3, 6))),
    ],
    plates: [rect(12, -3, 13, 5), rect(0, -12, 3, -9), rect(7, -8, 8, -2)],
    pose: headings,
  },
};

/** Dark plates alone would hide a craft at night. */
const PLATE_TONES = [2, 0, 2];

const plated = ({ model, plates }: Hull, plating: number): Model => [
  ...model,
  canopy(0, 1.6, 2.8, "night"),
  ...plates.slice(0, plating).map((plate, grade) => toned(PLATE_TONES[grade] ?? 0, slab("iron", plate, 2))),
];

const barrel = (...ends: Parameters<typeof rod>): Model => [toned(1, round("steel", rod(...ends)))];

const GUNS: Record<Design["gun"], Model> = {
  cannon: [...barrel(0, 0, 0, 10, 1.9), toned(1, slab("steel", rect(-2, 10, 2, 12)))],
  repeater: barrel(2, 0, 2, 14, 0.9),
  fan: [...barrel(0, 0, 0, 11, 0.9), ...barrel(0, 0, 6.5, 9, 0.9)],
  ring: [lamp("steel", rays(8, 3, 7, 0, 1.1), 5), lamp("steel", hoop(0, 0, 4, 0.9), 4)],
  beam: [round("glass", polygon("0,3 3,8 0,15")), lamp("steel", rod(0, 6, 0, 11), 5)],
};

const DOME = round("iron", oval(0, 0, 3.5));

/** A gun that fires straight is blind. One that aims has an eye, and one that aims ahead has a rangefinder's two. */
const SIGHTS: Record<Design["aim"], Model> = {
  straight: [DOME],
  player: [DOME, lamp("steel", oval(0, 0, 2.6), 5), lamp("iron", oval(0, 0.6, 1.2), 0)],
  leading: [DOME, round("iron", rod(0, 0, 3, 0, 2.4)), lamp("glass", oval(3, 0, 1.6), 4)],
};

const LARGE_SCALE = 2.3;

const BANDS = [paint("iron", hoop(0, 0, 6, 0.7)), paint("orange", hoop(0, 0, 9.4, 0.5))];

/** What only a large turret has room for. */
const DETAILS: Partial<Record<Design["gun" | "aim"], Model>> = {
  cannon: BANDS,
  repeater: BANDS,
  fan: BANDS,
  straight: [lamp("fire", rect(-2, 0.2, 2, 0.2), 3)],
  player: [lamp("fire", oval(0, 0.3, 2.1), 3), lamp("iron", oval(0, 0.3, 0.6, 1.9), 0)],
  leading: [lamp("iron", oval(3, 0.2, 0.4, 1.3), 0)],
};

const enlarged: typeof render = (model, attitude) => render(model, { ...attitude, scale: LARGE_SCALE });

export const BRED: Record<string, Art> = Object.fromEntries([
  ...Object.entries(HULLS).flatMap(([mind, hull]) =>
    times(PLATING_HP.length + 1, (plating) => [
      bredHullName(mind as Design["mind"], plating),
      hull.pose(plated(hull, plating)),
    ]),
  ),
  ...(Object.entries({ ...GUNS, ...SIGHTS }) as [Design["gun" | "aim"], Model][]).flatMap(([part, model]) => [
    [turretName(part, "small"), headings(model)],
    [turretName(part, "large"), headings([...model, ...(DETAILS[part] ?? [])], {}, enlarged)],
  ]),
]);
