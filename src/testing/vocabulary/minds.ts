/** Ready-made state machines, to be filled with moves and guns. */
export { cowardMind as coward } from "../../sim/ai/minds/coward.ts";
export {
  hunterMind as hunter,
  patrollerMind as patroller,
  turretMind as turret,
} from "../../sim/ai/minds/tiers.ts";
