/** The conditions on which an enemy of your own can change state. */
export { after, arrived, byChance, healthBelow, playerWithin } from "../../sim/ai/conditions.ts";
