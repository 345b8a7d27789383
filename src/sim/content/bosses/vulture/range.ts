import { patterns } from "../../../ai/index.ts";

/** Sets `$range` to the distance to the player, in px. */
export const measureRange = patterns.set(
  "range",
  "sqrt(($playerX - $x) * ($playerX - $x) + ($playerY - $y) * ($playerY - $y))",
);
