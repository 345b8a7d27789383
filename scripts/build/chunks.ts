import type { Plugin } from "vite";

const SUFFIX = "?chunk";

/**
 * `import url from "./worker.ts?chunk"` makes that file another entry of the page's own build, and gives its address.
 * Vite's own workers are bundled apart, which would put the whole simulation in the download twice.
 */
export const chunks = (): Plugin => ({
  name: "chunks",
  enforce: "pre",
  load(id): string | undefined {
    if (!id.endsWith(SUFFIX)) return undefined;
    const path = id.slice(0, -SUFFIX.length);
    return this.environment.mode === "build"
      ? `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: path, preserveSignature: "strict" })};`
      : `export default ${JSON.stringify(`/@fs/${path}`)};`;
  },
});
