/** The ways of moving that an enemy of your own can use. */
export { avoid } from "../../sim/ai/movement/avoid.ts";
export { axisChase, axisFlee } from "../../sim/ai/movement/axis.ts";
export { dodge } from "../../sim/ai/movement/dodge.ts";
export { flaggedChase } from "../../sim/ai/movement/flagged-chase.ts";
export { flee } from "../../sim/ai/movement/flee.ts";
export { imperfectTracker } from "../../sim/ai/movement/imperfect-tracker.ts";
export { intercept } from "../../sim/ai/movement/intercept.ts";
export { patrol } from "../../sim/ai/movement/patrol.ts";
export { pattern } from "../../sim/ai/movement/pattern.ts";
export { coast, keepDepth, sway } from "../../sim/ai/movement/station.ts";
export { tracker } from "../../sim/ai/movement/tracker.ts";
