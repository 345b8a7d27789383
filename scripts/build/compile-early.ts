import type { Plugin } from "vite";

/** It must be a file's first line: https://v8.dev/blog/explicit-compile-hints */
const HINT = "//# allFunctionsCalledOnLoad\n";

/**
 * An engine compiles a function when it is first called, which for a boss's is in mid-fight. Given this hint, V8
 * compiles the game and all that it imports on another thread, as they download. A start from the offline copy waits a little for it.
 */
export const compileEarly = (): Plugin => ({
  name: "compile-early",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const game = chunks.find(({ name }) => name === "main");
      for (const chunk of chunks)
        if (chunk === game || game?.imports.includes(chunk.fileName)) chunk.code = HINT + chunk.code;
    },
  },
});
