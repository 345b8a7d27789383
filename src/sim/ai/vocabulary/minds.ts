/** Ready-made state machines, to be filled with moves and guns. */
export { cowardMind as coward } from "../minds/coward.ts";
export { flockMind as flock } from "../minds/flock.ts";
export { formationMind as formation } from "../minds/formation.ts";
export { shieldBearerMind as shieldBearer } from "../minds/shield-bearer.ts";
export { leaderMind as leader, wingmateMind as wingmate } from "../minds/squad.ts";
export { commanderMind as commander, followerMind as follower } from "../minds/tactics.ts";
export { hunterMind as hunter, patrollerMind as patroller, turretMind as turret } from "../minds/tiers.ts";
export { wandererMind as wanderer } from "../minds/wanderer.ts";
