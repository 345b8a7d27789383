import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const FILE = "licences.txt";

/** Vite finds the packages in the page's scripts. It does not see the fonts. */
const UNSEEN = ["@fontsource/tiny5", "@fontsource/fusion-pixel-10px-proportional-sc"];

const read = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8").trim();

const section = (name: string, path: string): string => `\n## ${name}\n\n${read(path)}\n`;

/** Puts in the build the notices that must go with every copy of the game, its libraries and its fonts. */
export const licences = (): Plugin => ({
  name: "licences",
  apply: "build",
  config: () => ({ build: { license: { fileName: FILE } } }),
  transformIndexHtml: () => [{ tag: "link", attrs: { rel: "license", href: FILE }, injectTo: "head" }],
  generateBundle: {
    order: "post",
    handler(_, { [FILE]: notices }): void {
      if (notices?.type !== "asset") throw new Error(`The build has no ${FILE}`);
      notices.source = [
        notices.source,
        ...UNSEEN.map((name) => section(name, `node_modules/${name}/LICENSE`)),
        section("Softkey Squadron itself", "LICENSE"),
      ].join("");
    },
  },
});
