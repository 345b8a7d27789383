/** What an enemy of your own can fire or launch. */
export { burst, fan, ring, single, spiral, wall } from "../../sim/ai/guns/volleys.ts";
export { summon } from "../../sim/ai/support/summon.ts";
