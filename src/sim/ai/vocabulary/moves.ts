/** Behaviours that steer an enemy or turn its gaze. */

export { cover } from "../minds/shield-bearer.ts";
export { avoid } from "../movement/avoid.ts";
export { axisChase, axisFlee } from "../movement/axis.ts";
export { dodge } from "../movement/dodge.ts";
export { flaggedChase } from "../movement/flagged-chase.ts";
export { flee } from "../movement/flee.ts";
export { flock, part } from "../movement/flock.ts";
export { facePlayer, lookRound, watchPlayer } from "../movement/gaze.ts";
export { imperfectTracker } from "../movement/imperfect-tracker.ts";
export { arrive, inertia } from "../movement/inertia.ts";
export { intercept, lockOn } from "../movement/intercept.ts";
export { patrol } from "../movement/patrol.ts";
export { pattern } from "../movement/pattern.ts";
export { keepDepth, station, sway } from "../movement/station.ts";
export { coast, fall } from "../movement/straight.ts";
export { tracker } from "../movement/tracker.ts";
export { turnBack, walk } from "../movement/wander.ts";
export { withdraw } from "../movement/withdraw.ts";
export { mounted } from "../traits/boss.ts";
export { dropMines, dropSupplies } from "../traits/drop.ts";
export { heal } from "../traits/heal.ts";
