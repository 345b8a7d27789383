import type { Plugin } from "vite";

/**
 * The browser would hear late of what `boot.ts` imports on demand. This names in the page the rules and the sprites'
 * painter, which are slow to run. They then arrive first, and run while the game's own file is still coming.
 */
export const preloadSlowParts = (): Plugin => ({
  name: "preload-slow-parts",
  apply: "build",
  transformIndexHtml(html, { bundle = {} }) {
    const game = Object.values(bundle).find(({ name }) => name === "main");
    const painter = Object.keys(bundle).find((file) => file.startsWith("assets/painter-"));
    if (game?.type !== "chunk" || !painter)
      throw new Error("The build lacks the game's chunk, or the painter's");
    return [painter, ...game.imports]
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "modulepreload", crossorigin: true, href: `./${file}` },
        injectTo: "head",
      }));
  },
});
