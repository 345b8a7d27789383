/** The flags that `sim` and `audit` share, for the conditions in which something is flown. */
import { LEVELS, MODULE_SLOTS, MODULES, PLANES, TWISTS } from "../sim/internal.ts";
import type { FlyOptions } from "../testing/options.ts";
import { UsageError } from "./errors.ts";
import { choice, choices, decimal, type Values } from "./flags.ts";
import type { Choice } from "./subjects.ts";

/** As in the test kit. */
export const DEFAULTS = { level: "normal", plane: "kestrel" } as const;

export const CONDITION_FLAGS = {
  level: choice(`${LEVELS.join(", ")}; ${DEFAULTS.level} if not given`, LEVELS),
  plane: choice(`${PLANES.join(", ")}; ${DEFAULTS.plane} if not given`, PLANES),
  modules: choices(`Up to ${MODULE_SLOTS} of the Hangar's modules, with a comma`, MODULES),
  twist: choice("One of the Daily's twists", TWISTS),
  threat: decimal("Hold the threat at this value, 0 to 1", 0, 1),
};

export function conditionsOf(choice: Choice, values: Values<typeof CONDITION_FLAGS>): FlyOptions {
  const { level, plane, modules, twist, threat = choice.threat } = values;
  if (modules && modules.length > MODULE_SLOTS)
    throw new UsageError(`--modules: expected at most ${MODULE_SLOTS}`);
  return { level, plane, modules, twist, threat, adaptive: threat === undefined ? undefined : false };
}
