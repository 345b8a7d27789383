/** Bakes the art when Vite first needs it, so that no baked picture is ever committed. */
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import type { Baked } from "./bake/bake.ts";

const MODULE = "virtual:atlas";
const RESOLVED = `\0${MODULE}`;
const ATLAS = "atlas.png";
const LAYOUT = normalizePath(fileURLToPath(new URL("./layout.ts", import.meta.url)));

/** Serves `virtual:atlas` and the app's icons. Vite restarts when a model changes, as its config imports them. */
export function sprites(): Plugin {
  let baking: Promise<Baked> | undefined;
  const baked = (): Promise<Baked> => {
    baking ??= import("./bake/bake.ts").then(({ bake }) => bake());
    return baking;
  };

  return {
    name: "sprites",

    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),

    async load(id) {
      if (id !== RESOLVED) return undefined;
      const { atlas, entries } = await baked();
      const { command, base } = this.environment.config;
      const url =
        command === "build"
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: ATLAS, source: atlas })}`
          : JSON.stringify(base + ATLAS);
      return `import { layOut } from ${JSON.stringify(LAYOUT)};
export const url = ${url};
export const sprites = layOut(${JSON.stringify(entries)});`;
    },

    configureServer({ middlewares, config }) {
      middlewares.use(async (request, response, next) => {
        const path = request.url?.split("?")[0]?.slice(config.base.length);
        if (!path?.endsWith(".png")) return next();
        const { atlas, icons } = await baked();
        const png = path === ATLAS ? atlas : icons.get(path);
        if (!png) return next();
        response.setHeader("Content-Type", "image/png").end(png);
      });
    },

    async generateBundle() {
      for (const [fileName, source] of (await baked()).icons)
        this.emitFile({ type: "asset", fileName, source });
    },
  };
}
