/** Behaviours that fire bullets or launch other enemies. */
export { burst, fan, ring, single, spiral, wall } from "../guns/volleys.ts";
export { escort, summon } from "../support/summon.ts";
