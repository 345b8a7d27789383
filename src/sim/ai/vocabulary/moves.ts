/** Behaviours that steer an enemy or turn its gaze. */
export { avoid } from "../movement/avoid.ts";
export { axisChase, axisFlee } from "../movement/axis.ts";
export { dodge } from "../movement/dodge.ts";
export { flaggedChase } from "../movement/flagged-chase.ts";
export { flee } from "../movement/flee.ts";
export { imperfectTracker } from "../movement/imperfect-tracker.ts";
export { intercept, lockOn } from "../movement/intercept.ts";
export { facePlayer, lookRound, patrol, watchPlayer } from "../movement/patrol.ts";
export { pattern } from "../movement/pattern.ts";
export { coast, fall, keepDepth, station, sway } from "../movement/station.ts";
export { tracker } from "../movement/tracker.ts";
export { turnBack, walk } from "../movement/wander.ts";
export { withdraw } from "../movement/withdraw.ts";
export { mounted } from "../support/boss.ts";
export { dropMines, dropSupplies } from "../support/drop.ts";
export { heal } from "../support/heal.ts";
