/** Measures the sprites and draws the icons when Vite first needs them, so that no picture is committed. */
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin, runnerImport } from "vite";
import type { Entry } from "./layout.ts";

const MODULE = "virtual:atlas";
const RESOLVED = `\0${MODULE}`;
const LAYOUT = normalizePath(fileURLToPath(new URL("./layout.ts", import.meta.url)));
const CONTENT = fileURLToPath(new URL("../src/sim/content/index.ts", import.meta.url));

type Kinds = Record<string, { attacks?: { form: number }[] }>;

/** Each kind's own sprite, and for a boss that transforms, its morph and its later forms. */
const spritesNeededBy = (kinds: Kinds): string[] =>
  Object.entries(kinds).flatMap(([name, { attacks = [] }]) => [
    name,
    ...attacks.flatMap(({ form }) => (form > 1 ? [`${name}-morph`, `${name}-${form}`] : [])),
  ]);

/**
 * Serves `virtual:atlas` and the app's icons. Vite restarts when a model changes, as its config imports them.
 * A build fails if one of the `KINDS` that the module `content` exports, or one of its forms, has no sprite.
 */
export function sprites(content = CONTENT): Plugin {
  let measuring: Promise<Entry[]> | undefined;
  const entries = (): Promise<Entry[]> => {
    measuring ??= import("./bake/bake.ts").then(({ measureSprites }) => measureSprites());
    return measuring;
  };
  let baking: Promise<Map<string, Uint8Array>> | undefined;
  const icons = (): Promise<Map<string, Uint8Array>> => {
    baking ??= import("./bake/bake.ts").then(({ bakeIcons }) => bakeIcons());
    return baking;
  };

  return {
    name: "sprites",

    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),

    async load(id) {
      if (id !== RESOLVED) return undefined;
      return `import { layOut } from ${JSON.stringify(LAYOUT)};
export const entries = ${JSON.stringify(await entries())};
export const sprites = layOut(entries);`;
    },

    configureServer({ middlewares, config }) {
      middlewares.use(async (request, response, next) => {
        const path = request.url?.split("?")[0]?.slice(config.base.length);
        if (!path?.endsWith(".png")) return next();
        const png = (await icons()).get(path);
        if (!png) return next();
        response.setHeader("Content-Type", "image/png").end(png);
      });
    },

    async generateBundle() {
      // Loaded apart from the config, or the dev server would restart on every edit of the simulation.
      const { module } = await runnerImport<{ KINDS: Kinds }>(content);
      const drawn = (await entries()).flatMap(({ names }) => names);
      const missing = [...new Set(spritesNeededBy(module.KINDS))].filter((name) => !drawn.includes(name));
      if (missing.length > 0)
        this.error(`No sprite for the enemy ${missing.join(", ")}: add one in sprites/art`);
      for (const [fileName, source] of await icons()) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
