import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Plugin } from "esbuild";

/** Imports `pattern.xml?raw` as Vitest does, and refuses what Vitest would, so that a module loads in both or in neither. */
export const XML_AS_TEXT: Plugin = {
  name: "xml",
  setup({ onLoad }): void {
    onLoad({ filter: /\.[xX][mM][lL]$/ }, ({ path, suffix }) =>
      suffix === "?raw"
        ? { contents: `export default ${JSON.stringify(readFileSync(path, "utf8"))};`, watchFiles: [path] }
        : {
            errors: [
              { text: `import it as "${basename(path)}?raw", which gives its text here and in Vitest` },
            ],
          },
    );
  },
};
