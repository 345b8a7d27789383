/** Ready-made state machines, to be filled with moves and guns. */
export { cowardMind as coward } from "../minds/coward.ts";
export { leaderMind as leader, wingmateMind as wingmate } from "../minds/squad.ts";
export { commanderMind as commander, followerMind as follower } from "../minds/tactics.ts";
export { hunterMind as hunter, patrollerMind as patroller, turretMind as turret } from "../minds/tiers.ts";
export { wandererMind as wanderer } from "../minds/wanderer.ts";
