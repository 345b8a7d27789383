/** This build's version, which vite.config.ts fills in. */
export const VERSION: string = import.meta.env.VERSION;
