/** Behaviours that fire bullets or launch other enemies. */

export { beam } from "../guns/beam.ts";
export { pattern } from "../guns/pattern.ts";
export { repel } from "../guns/repel.ts";
export { burst, fan, ring, single, spiral, wall } from "../guns/volleys.ts";
export { escort, summon } from "../traits/summon.ts";
