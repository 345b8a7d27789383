/** Behaviours that neither steer nor fire. They belong in a mind's `habits`. */
export { chooseTactic as tactics } from "../minds/tactics.ts";
export { remember } from "../remember.ts";
export { senses } from "../senses.ts";
export { needsEngines, needsRadar, phases } from "../traits/boss.ts";
export { bounty } from "../traits/bounty.ts";
export { bringsCloud } from "../traits/cloud.ts";
export { guard } from "../traits/guard.ts";
export { shield } from "../traits/shield.ts";
export { steady } from "../traits/steady.ts";
