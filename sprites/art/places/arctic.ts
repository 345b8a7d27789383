/** What sails among the ice, hides under it or breaks off it. Ships are bow down. */
import { lamp, lone, type Model, paint, pit, round, shade, slab, toned } from "../../kit/layers.ts";
import { type Art, headings, sequence, still } from "../../kit/poses.ts";
import { renderBare } from "../../kit/render.ts";
import { hoop, oval, polygon, ragged, rays, rect, repeated, rod } from "../../kit/shapes.ts";

const icebreaker = headings([
  slab("orange", polygon("0,-28 9,-27 13,-16 13,10 8,22 0,30"), 2),
  lamp("rust", polygon("0,-25 7,-24 10,-15 10,9 6,19 0,24"), 4),
  paint("steel", hoop(0, -17, 4.5), 2),
  toned(1, slab("steel", rect(-8, -8, 8, 8, 2), 2)),
  lamp("night", rect(-6, 5, 6, 6), 2),
  round("orange", oval(0, -3, 3.4)),
  pit("iron", oval(0, -3, 1.8)),
  round("iron", rod(2, 14, 2, 22, 1)),
  round("orange", oval(0, 14, 4)),
]);

const barge = headings([
  slab("orange", rect(-10, -16, 10, 16, 3), 1.5),
  lamp("rust", rect(-7, -13, 7, 13), 1),
  slab("olive", rect(1, -12, 6, -5)),
  toned(1, slab("steel", rect(1, 5, 6, 12))),
  round("orange", oval(0, 0, 3.4)),
]);

const HULL = oval(0, 0, 7.5, 25);
const brokenIce = toned(
  2,
  slab("steel", polygon("0,-29 7,-25 8,-17 14,-13 11,-5 15,3 11,9 13,17 6,22 0,30"), 2),
);
const openWater = lamp("night", oval(0, 0, 9.5, 25), 1);

const submarine = still([
  brokenIce,
  openWater,
  round("orange", HULL),
  paint("iron", rect(0, 19, 8, 26)),
  lamp("iron", repeated(oval(2, -16, 1.2), 3, 0, 4), 1),
  slab("iron", rect(-8, 4, 8, 5)),
  round("iron", oval(0, 4, 3, 7)),
  lamp("steel", oval(0, 5, 1.1), 5),
]);

/** Seen through the ice it has no outline, only its lamps. */
const underIce = (cracks: Model): Art =>
  sequence([
    renderBare([
      lamp("night", HULL, 2),
      lamp("night", oval(0, 2, 3.5, 13), 1),
      lamp("orange", repeated(oval(0, -12, 1.2), 3, 0, 13), 4),
      ...cracks,
    ]),
  ]);

const berg = still(
  lone(
    toned(1, slab("glass", polygon("-17,0 -11,-12 -2,-17 9,-14 16,-4 15,9 5,17 -9,14"), 4)),
    toned(2, slab("steel", polygon("-13,-1 -7,-12 5,-13 12,-3 9,9 -6,10"), 9)),
    toned(2, slab("steel", polygon("-7,-3 -1,-10 6,-3 0,4"), 9)),
  ),
);

const plinth = slab("orange", rect(-10, -10, 10, 10, 4));

export const ARCTIC: Record<string, Art> = {
  icebreaker,
  barge,
  submarine,
  "submarine-lurk": underIce([]),
  "submarine-rise": underIce(lone(lamp("steel", rays(7, 2, 19, 0.03, 0.7), 5))),
  "submarine-wreck": still([brokenIce, openWater, ...lone(round("rust", rod(-2, -12, 2, -2, 2, 5)))]),
  berg,
  radome: still([plinth, toned(1, round("steel", oval(0, 0, 8.4))), shade(rays(6, 4, 9))]),
  "radome-wreck": still([
    toned(-2, plinth),
    ...lone(slab("steel", ragged(0, 0, 8)), pit("iron", ragged(1, 0, 6))),
  ]),
};
