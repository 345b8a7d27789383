import type { Plugin } from "vite";

const CLASSES = String.raw`module.exports = {
  Space_Separator: /\p{Space_Separator}/u,
  ID_Start: /\p{ID_Start}/u,
  ID_Continue: /\p{ID_Continue}/u,
};`;

/** JSON5 spells out three Unicode classes, in 5 KB of download. This gives it the browser's own. */
export const nativeUnicodeClasses = (): Plugin => ({
  name: "native-unicode-classes",
  enforce: "pre",
  load: (id) => (id.endsWith("/json5/lib/unicode.js") ? CLASSES : undefined),
});
