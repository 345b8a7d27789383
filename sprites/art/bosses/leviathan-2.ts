/** Leviathan with its deck split open, and the cannon that runs the length of its keel raised. */
import { inked, lamp, type Model, offset, paint, pit, round, slab, toned } from "../../kit/layers.ts";
import { moved, type Picture, stacked } from "../../kit/picture.ts";
import { sequence } from "../../kit/poses.ts";
import { hoop, oval, polygon, rect, repeated, rod } from "../../kit/shapes.ts";
import { hull, renderBoss } from "./hull.ts";
import { HULL, leviathan, RUNWAYS, SOCKETS } from "./leviathan.ts";
import { cut, scarred } from "./morph.ts";

/** Cooling fins that slide out of the sides. */
const FINS: Model = [
  slab("red", repeated(polygon("44,-2 60,-14 58,-3 44,9"), 3, 0, 14), 3),
  slab("red", polygon("34,-54 56,-66 53,-50 42,-36"), 3),
];

const BARREL: Model = [
  ...inked(round("iron", rect(-6, 0, 6, 74))),
  lamp("glass", rect(-2, 10, 2, 74), 2),
  lamp("glass", rect(-1, 10, 1, 74), 4),
  lamp("glass", rect(0, 10, 0, 74), 5),
  ...inked(toned(1, slab("steel", polygon("4,20 10,20 10,62 12,66 11,78 5,90 4,76"), 3))),
  paint("red", polygon("4,70 11.4,70 11,78 5,90 4,76"), -1),
  ...inked(round("gold", repeated(rect(-11, 30, 11, 33, 1), 3, 0, 11))),
];

const BREECH: Model = [
  ...inked(round("steel", rod(0, -30, 0, 12, 13, 12))),
  paint("red", rect(0, 12, 14, 16)),
  pit("iron", rect(-4, -18, 4, 8, 1)),
  lamp("glass", repeated(rect(0, -16, 2, -15), 6, 0, 4), 4),
  ...inked(round("iron", rod(13, -18, 13, 6, 2.4))),
  paint("gold", repeated(rect(10, -14, 16, -13), 3, 0, 8)),
  ...inked(toned(1, slab("steel", rect(-16, -54, 16, -22, 8), 3))),
  slab("red", hoop(0, -38, 11, 2), 2),
  pit("iron", oval(0, -38, 9)),
  ...[2, 3, 4, 5].map((heat) => lamp("glass", oval(0, -38, 10.8 - heat * 1.6), heat)),
];

/** The pit under the deck, lit by furnaces. */
const HOLD: Model = [
  slab("gold", rect(-23, -57, 23, 36, 2)),
  paint("iron", repeated(rect(0, -54, 23, -52), 15, 0, 6), -2),
  lamp("fire", rect(-21, -55, 21, 34, 1), 0),
  lamp("fire", repeated(rect(0, -52, 19, -51), 15, 0, 6), 2),
];

/** `retracted` is how far the barrel is drawn into the breech, in px. */
const opened = (retracted: number): Model => [
  ...HULL,
  ...offset(10, 0, RUNWAYS),
  ...HOLD,
  ...offset(0, -retracted, BARREL),
  ...BREECH,
  ...SOCKETS,
];

export const leviathan2 = hull([...FINS, ...opened(0)], {
  scars: [
    [-29, -4, 4],
    [28, 32, 3.5],
    [29, -50, 3.5],
  ],
  wounds: [
    [30, -4, 5],
    [-28, 32, 4],
    [-29, -42, 5],
    [-8, 4, 3],
  ],
  bites: [
    [59, 2, 9],
    [-22, 77, 8],
    [-53, -62, 9],
  ],
});

const DOOR_WIDTH = 28;

/** The two halves of the deck, each slid `gap` px outwards and under the sides of the ship. */
function parted(gap: number): Picture {
  const inHatch = (x: number, y: number): boolean => Math.abs(x) < DOOR_WIDTH && y > -56 && y < 35;
  const door = (side: number): Picture =>
    cut(
      moved(
        cut(scarred(leviathan), (x) => x * side >= 0),
        side * gap,
        0,
      ),
      inHatch,
    );
  return stacked(scarred(leviathan), cut(renderBoss(opened(50)), inHatch), door(-1), door(1));
}

const extending = (retracted: number): Picture => renderBoss([...FINS, ...opened(retracted)]);

/** The deck parts, then the barrel runs out. */
export const leviathanMorph = sequence([parted(4), parted(13), extending(44), extending(22)]);
