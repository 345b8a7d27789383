/** Spare hulls in bare steel, nose down. A kind with no sprite of its own gets one that fits it, in a colour. */
import { HULL_SPANS, HULL_STYLES, type HullStyle, hullName } from "../hulls.ts";
import {
  canopy,
  inked,
  lamp,
  type Model,
  paint,
  pit,
  round,
  shade,
  slab,
  toned,
  wing,
} from "../kit/layers.ts";
import { type Art, headings, still } from "../kit/poses.ts";
import { oval, polygon, rect, repeated, rod } from "../kit/shapes.ts";
import { nacelle } from "./details.ts";

/** Hulls up to this span turn to face the way that they fly. */
const WIDEST_TURNING = 16;

/** `unit` is a tenth of the half span, so each model is ten units from its middle to its side. */
type Design = (unit: number) => Model;

const outline = (unit: number, corners: string): ReturnType<typeof polygon> =>
  polygon(corners.replace(/-?[\d.]+/g, (length) => `${Number(length) * unit}`));

/** Only a large hull has room for panel lines and engines. */
const details = (unit: number, model: Model): Model => (unit > 1.5 ? model : []);

const body = (u: number, tail: number, nose: number): Model => [
  toned(1, round("steel", rod(0, tail * u, 0, nose * u, 0.9 * u + 0.4, 1.5 * u + 0.8))),
  canopy((nose - 1.5) * u, 0.7 * u + 0.6, 1.1 * u + 0.8, "night"),
];

const ribs = (u: number): Model =>
  details(u, [shade(repeated(rect(3 * u, -9 * u, 3 * u, 9 * u), 3, 2.5 * u, 0))]);

const DESIGNS: Record<HullStyle, Design> = {
  swept: (u) => [
    wing("steel", outline(u, "0,-2 10,-6 10,-3.5 0,4.5")),
    paint("iron", rect(7 * u, -9 * u, 8 * u, 9 * u), 1),
    ...ribs(u),
    wing("steel", outline(u, "0,-6 4,-8.5 4,-7 0,-4")),
    ...details(u, nacelle("iron", 4 * u, -3.5 * u, 1.5 * u, 0.9 * u)),
    ...body(u, -7, 6.5),
  ],
  delta: (u) => [
    slab("steel", outline(u, "0,-4.5 4,-6.5 6,-4.5 10,-6.5 9,-2.5 0,8"), 1.5 * u),
    paint("iron", outline(u, "7,-8 11,-8 11,0 7,0"), 1),
    ...ribs(u),
    ...details(u, [
      pit("iron", oval(4 * u, -1.5 * u, 1.3 * u)),
      lamp("steel", oval(4 * u, -1.5 * u, 0.5 * u), 5),
    ]),
    ...body(u, -4, 4.5),
  ],
  booms: (u) => [
    wing("steel", outline(u, "0,-1 10,0 10,2.5 0,4")),
    paint("iron", rect(8.5 * u, -9 * u, 11 * u, 9 * u), 1),
    ...ribs(u),
    wing("steel", rect(-5 * u, -8 * u, 5 * u, -6.3 * u)),
    ...inked(round("steel", rod(4.5 * u, -7.5 * u, 4.5 * u, 5 * u, 0.5 * u + 0.3, 1.1 * u + 0.4))),
    ...body(u, 0, 5.5),
  ],
  land: (u) => [
    slab("iron", rect(6 * u, -9 * u, 10 * u, 9 * u, u)),
    shade(repeated(rect(6 * u, -8 * u, 10 * u, -8 * u), 7, 0, 2.7 * u)),
    slab("steel", rect(-7 * u, -7.5 * u, 7 * u, 7.5 * u, 2 * u), u),
    round("iron", rod(0, 0, 0, 10 * u, 0.5 * u + 0.7)),
    ...inked(toned(1, round("steel", oval(0, -u, 4 * u)))),
  ],
  water: (u) => [
    slab("steel", outline(u, "0,-14 6,-13 8,-2 6,8 0,16"), 1.5 * u),
    pit("iron", rect(-4 * u, -11 * u, 4 * u, -7 * u)),
    ...inked(toned(1, slab("steel", rect(-4 * u, -4 * u, 4 * u, 2 * u, u)))),
    round("iron", rod(0, 7 * u, 0, 12 * u, 0.4 * u + 0.5)),
    ...inked(round("steel", oval(0, 7 * u, 2.4 * u))),
  ],
};

export const HULLS: Record<string, Art> = Object.fromEntries(
  Object.entries(HULL_STYLES).flatMap(([layer, styles]) =>
    styles.flatMap((style) =>
      HULL_SPANS[layer as keyof typeof HULL_STYLES].map((span) => {
        const pose = layer === "air" && span <= WIDEST_TURNING ? headings : still;
        return [hullName(style, span), pose(DESIGNS[style](span / 20))];
      }),
    ),
  ),
);
