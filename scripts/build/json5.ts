import { createRequire } from "node:module";
import { normalizePath, type Plugin } from "vite";

const { resolve } = createRequire(import.meta.url);
const [ENTRY, TABLES] = ["index", "unicode"].map((name) => normalizePath(resolve(`json5/lib/${name}.js`)));

/** The classes of character that JSON5 takes from ECMAScript 5, which the browser already knows. */
export const UNICODE = {
  Space_Separator: /\p{Zs}/u,
  ID_Start: /[\p{L}\p{Nl}]/u,
  ID_Continue: /[\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}]/u,
};

const SOURCES = new Map([
  [ENTRY, 'exports.parse = require("./parse");'],
  [
    TABLES,
    Object.entries(UNICODE)
      .map(([name, pattern]) => `exports.${name} = ${pattern};`)
      .join(""),
  ],
]);

/** Builds the page's JSON5 from its parser alone. Its own browser build is mostly polyfills and Unicode tables. */
export const leanJson5 = (): Plugin => ({
  name: "lean-json5",
  apply: "build",
  enforce: "pre",
  resolveId: (id) => (id === "json5" ? ENTRY : undefined),
  load: (id) => SOURCES.get(id),
});
