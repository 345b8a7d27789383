/** Facts about this build, which vite.config.ts fills in. */
export const VERSION: string = import.meta.env.VERSION;

/** A fingerprint of the simulation's source. A world plays on only under the rules that made it. */
export const RULES: string = import.meta.env.RULES;
