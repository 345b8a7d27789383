import { RULES_VERSION, WORLD_VERSION } from "../../src/sim/rules-version.ts";

export const TODAY = { rules: RULES_VERSION, world: WORLD_VERSION };

/**
 * The versions that must be raised before these flights can be recorded. A battle that has no recording yet asks for
 * none. New rules put stored worlds out of use anyway.
 */
export function versionsToRaise(recorded, today, flown) {
  if (today.rules > recorded.rules) return [];
  const known = flown.filter((battle) => battle.recorded);
  if (known.some((battle) => battle.golden.hash !== battle.recorded.hash)) return ["RULES_VERSION"];
  const isLaidOutAnew = known.some(({ name, layout }) => layout !== recorded.layouts[name]);
  return isLaidOutAnew && today.world <= recorded.world ? ["WORLD_VERSION"] : [];
}
