import type { Plugin } from "vite";

const MODULE = "json5/dist/index.mjs";
const TABLES = /^var (ID_Start|ID_Continue) = \/.*\/;$/gm;

/**
 * JSON5's build for browsers carries polyfills, and its own tables of Unicode's letters: most of its size.
 * This takes its plain module instead, and lets the browser say what a letter is.
 */
export const leanJson5 = (): Plugin => ({
  name: "lean-json5",
  apply: "build",
  config: () => ({ resolve: { alias: [{ find: /^json5$/, replacement: MODULE }] } }),
  transform: (code, id) => (id.endsWith(MODULE) ? code.replace(TABLES, "var $1 = /\\p{$1}/u;") : undefined),
});
