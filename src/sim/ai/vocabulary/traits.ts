/** Behaviours that neither steer nor fire. They belong in a mind's `habits`. */
export { chooseTactic as tactics } from "../minds/tactics.ts";
export { senses } from "../senses.ts";
export { needsEngines, needsRadar, phases } from "../support/boss.ts";
export { bounty } from "../support/bounty.ts";
export { bringsCloud } from "../support/cloud.ts";
export { guard } from "../support/guard.ts";
export { shield } from "../support/shield.ts";
export { steady } from "../support/steady.ts";
