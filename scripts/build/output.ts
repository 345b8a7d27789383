/** Vite turns each top-level `const` into a `var`, whose value an engine cannot rely on. Kept, they make the rules a third quicker. */
export const KEEP_CONSTANTS = { topLevelVar: false };
