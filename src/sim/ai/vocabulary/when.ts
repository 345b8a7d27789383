/** The conditions on which an enemy can change state. */
export { after, arrived, byChance, healthAbove, healthBelow, orphaned, playerWithin } from "../conditions.ts";
export { ordered } from "../minds/tactics.ts";
export { closed } from "../movement/flock.ts";
export { atEdge } from "../movement/wander.ts";
export { remembers } from "../remember.ts";
export { hidden, inAttackRange, losesPlayer, outOfAttackRange, seesPlayer, tires } from "../senses.ts";
export { reachedPhase } from "../traits/boss.ts";
export { partLost } from "../traits/parts.ts";
