/** The roads, rails and rivers. The landscapes paint them and ground units follow them, from this one description. */
import { lerp } from "../math/scalar.ts";
import { sin } from "../math/trig.ts";
import type { Landscape } from "../names.ts";

/** A `crossing` runs straight across the screen, wherever a landmark has one. The others run up it. */
export const WAY_NAMES = ["road", "rail", "river", "crossing"] as const;
export type WayName = (typeof WAY_NAMES)[number];

/** The x of a way's middle, `y` px up the landscape from the bottom of a stage's first screen. */
export type Way = (y: number) => number;

const BEND = 400;

/** A smooth way through an x for every `BEND` px, which starts again after the last. */
const winding =
  (xs: readonly number[]): Way =>
  (y) => {
    const index = Math.floor(y / BEND);
    const share = y / BEND - index;
    const from = xs.at(index % xs.length) as number;
    return lerp(from, xs.at((index + 1) % xs.length) as number, share * share * (3 - 2 * share));
  };

const valley = winding([45, 45, 85, 120, 85, 110, 125, 90, 115, 85, 120, 90, 125, 95, 85, 60]);

export const WAYS = {
  // The shipping lane, which is sure to be open water only in the landmark "open-sea".
  islands: { river: (y) => 120 + 22 * sin(y / 170) },
  canyon: {
    river: (y) => valley(y) + 9 * sin(y / 47) + 4 * sin(y / 29),
    road: (y) => valley(y) + 54,
    rail: (y) => valley(y) + 80,
  },
  city: { road: winding([170, 180, 100, 60, 130, 180, 150, 70, 60, 150, 180, 90, 60, 140, 175, 110]) },
  arctic: { river: (y) => 120 + 36 * sin(y / 120) },
  fortress: { rail: () => 120 },
} satisfies Record<Landscape, Partial<Record<WayName, Way>>>;

export const wayIn = (landscape: Landscape, name: WayName): Way | undefined =>
  (WAYS[landscape] as Partial<Record<WayName, Way>>)[name];
