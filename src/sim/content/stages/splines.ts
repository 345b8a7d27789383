/** Flight paths that several stages use, as px inwards and down from where a plane enters. */
import type { Squadron } from "../../ai/index.ts";

type Via = Squadron["via"];

/** Dives, turns across the screen and climbs out on the far side. */
export const HOOK: Via = [
  [0, 150],
  [40, 235],
  [120, 235],
  [160, 150],
  [160, -40],
];

/** Crosses the screen twice on the way down. */
export const SLALOM: Via = [
  [10, 60],
  [150, 130],
  [10, 220],
  [120, 320],
  [140, 460],
];

/** Cuts across the top and leaves by the far side. */
export const SWOOP: Via = [
  [20, 70],
  [80, 140],
  [160, 150],
  [260, 110],
];
