import type { Plugin } from "vite";

/** `boot.ts` imports the game on demand, so the browser would hear of it a round trip late. This names it in the page. */
export const preloadGame = (): Plugin => ({
  name: "preload-game",
  apply: "build",
  transformIndexHtml(html, { bundle = {} }) {
    const game = Object.values(bundle).find(({ name }) => name === "main");
    if (game?.type !== "chunk") throw new Error("The build has no chunk for src/main.ts");
    return [game.fileName, ...game.imports]
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "modulepreload", crossorigin: true, href: `./${file}` },
        injectTo: "head",
      }));
  },
});
