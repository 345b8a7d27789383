/** `npm run golden` refuses to record a change until the version that it concerns is raised. */

/** Raised whenever the same inputs would play out differently. */
export const RULES_VERSION: number = 2;

/** Raised whenever a world is laid out differently, though it plays the same. A stored world then cannot be used. */
export const WORLD_VERSION: number = 1;
