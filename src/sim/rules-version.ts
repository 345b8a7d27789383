/**
 * Raised whenever the same inputs would play out differently. `npm run golden` refuses to record a change of play
 * until it is.
 */
export const RULES_VERSION: number = 1;
