import { spawn as spawnUnchecked } from "../enemies/spawn.ts";
import { checkFields } from "../validation.ts";

/** Puts an enemy on the field, and refuses a detail that it does not know. Gives nothing if the field is full. */
export const spawn: typeof spawnUnchecked = (world, name, point, details = {}) => {
  checkFields(
    "spawn",
    details,
    [],
    ["parent", "rank", "mount", "phase", "route", "ride", "flagged", "squad", "cargo", "tune"],
  );
  return spawnUnchecked(world, name, point, details);
};
