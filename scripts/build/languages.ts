import { createHash } from "node:crypto";
import type { FontFile, Translation } from "virtual:languages";
import type { Plugin } from "vite";
import { catalogueOf, entriesOf, LOCALES_FOLDER, localesIn } from "../messages/compile.ts";
import { fontsFor } from "./fonts.ts";

const MODULE = "virtual:languages";
const RESOLVED = `\0${MODULE}`;

interface Compiled {
  translations: Translation[];
  nameFonts: FontFile[];
  /** By path. */
  files: Map<string, string | Uint8Array>;
}

function nameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(code));
}

/** The words that the browser supplies, which need glyphs as the messages do. */
export function browsersWordsIn(code: string): string {
  const dates = new Intl.DateTimeFormat(code, { year: "numeric", month: "long", timeZone: "UTC" });
  const weekdays = new Intl.DateTimeFormat(code, { weekday: "short", timeZone: "UTC" });
  const samples = Array.from({ length: 12 }, (_, at) => [
    dates.format(Date.UTC(2000, at)),
    weekdays.format(Date.UTC(2000, 0, at)),
  ]);
  return new Intl.ListFormat(code).format(samples.flat());
}

export async function compileLanguages(folder = LOCALES_FOLDER): Promise<Compiled> {
  const files: Compiled["files"] = new Map();
  function add(stem: string, extension: string, content: string | Uint8Array): string {
    const path = `${stem}-${createHash("sha256").update(content).digest("hex").slice(0, 8)}.${extension}`;
    files.set(path, content);
    return path;
  }
  const addFonts = async (stem: string, text: string): Promise<FontFile[]> =>
    (await fontsFor(text)).map(({ data, ...font }) => ({ ...font, url: add(stem, "woff2", data) }));

  const translations: Translation[] = [];
  for (const code of localesIn(folder)) {
    const name = nameOf(code);
    const catalogue = JSON.stringify(catalogueOf(code, entriesOf(code, folder)));
    const catalogueUrl = add(`languages/${code}/messages`, "json", catalogue);
    const fonts = await addFonts(`languages/${code}/font`, catalogue + name + browsersWordsIn(code));
    translations.push({ code, name, catalogueUrl, fonts });
  }
  const nameFonts = await addFonts("assets/names", translations.map(({ name }) => name).join(""));
  return { translations, nameFonts, files };
}

/** Makes each PO file into a catalogue and its fonts, in `languages/CODE/`, and lists them as `virtual:languages`. */
export function languages(): Plugin {
  let compiling: Promise<Compiled> | undefined;
  const compiled = (): Promise<Compiled> => {
    compiling ??= compileLanguages();
    return compiling;
  };

  return {
    name: "languages",

    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),

    async load(id) {
      if (id !== RESOLVED) return undefined;
      const { translations, nameFonts } = await compiled();
      return `export const translations = ${JSON.stringify(translations)};
export const nameFonts = ${JSON.stringify(nameFonts)};`;
    },

    configureServer({ middlewares, config, watcher, moduleGraph, ws }) {
      watcher.on("all", (_, path) => {
        if (!path.endsWith(".po")) return;
        compiling = undefined;
        moduleGraph.invalidateAll();
        ws.send({ type: "full-reload" });
      });
      middlewares.use((request, response, next) => {
        const path = request.url?.split("?")[0]?.slice(config.base.length) ?? "";
        if (!/^(languages|assets)\//.test(path)) return next();
        compiled().then(({ files }) => (files.has(path) ? response.end(files.get(path)) : next()), next);
      });
    },

    async generateBundle() {
      for (const [fileName, source] of (await compiled()).files)
        this.emitFile({ type: "asset", fileName, source });
    },
  };
}
