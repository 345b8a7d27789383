import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { normalizePath } from "vite";
import type { Plugin } from "vitest/config";

const ROOT = normalizePath(fileURLToPath(new URL("../../", import.meta.url)));
/** Vitest leaves whatever is in `node_modules` to Node. */
const CACHE = join(ROOT, "node_modules/.cache");

/** Code with no state and no browser in it, which imports only more of the same. */
const PURE = [
  /^src\/(sim|pilots)\//,
  /^src\/testing\/(?!vitest)/,
  /^src\/view\/terrain\/(?!index|ground-worker|orders|sheet)/,
  /^src\/audio\/(synth|tunes|instruments)/,
  /^sprites\/(?!plugin|atlas|bake\/|page\/)/,
];

/** Gives the folder that has a script for each file. */
async function compile(files: string[]): Promise<string> {
  mkdirSync(CACHE, { recursive: true });
  const outdir = mkdtempSync(join(CACHE, "precompiled-"));
  process.once("exit", () => rmSync(outdir, { recursive: true, force: true }));
  await build({
    absWorkingDir: ROOT,
    entryPoints: files,
    outbase: ROOT,
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    packages: "external",
    sourcemap: true,
  });
  return outdir;
}

/**
 * Gives the tests the pure code as scripts that Node imports itself, once in each worker. Vite would transform 700
 * files, and make a getter of every call between them. `vi.mock` cannot reach inside these scripts.
 * Watch mode leaves them to Vite, which can tell what tests an edit touches.
 */
export function precompiled(): Plugin {
  const all = ["src", "sprites"].flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true }).map((file) => normalizePath(`${folder}/${file}`)),
  );
  const files = new Set(all.filter((file) => file.endsWith(".ts") && PURE.some((pure) => pure.test(file))));
  let isWatching = false;
  let compiling: Promise<string> | undefined;
  return {
    name: "precompiled",
    enforce: "pre",
    configureVitest({ vitest }): void {
      isWatching = vitest.config.watch;
    },
    async resolveId(source, importer = ""): Promise<string | undefined> {
      const file = normalizePath(resolve(dirname(importer), source)).replace(ROOT, "");
      if (isWatching || !files.has(file)) return undefined;
      compiling ??= compile([...files]);
      return normalizePath(join(await compiling, file.replace(/ts$/, "mjs")));
    },
  };
}
