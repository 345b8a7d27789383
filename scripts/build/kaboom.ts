import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { normalizePath, type Plugin } from "vite";

const PACKAGE = join(dirname(createRequire(import.meta.url).resolve("kaboom")), "..");
const PATCH = new URL("./kaboom.patch", import.meta.url);

/** The patched text of each file that a patch names, by its path. Throws if any hunk does not match exactly. */
export function patchFiles(folder: string, patch: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const changes of parsePatch(patch.replaceAll("\r\n", "\n"))) {
    const path = normalizePath(join(folder, String(changes.oldFileName).slice("a/".length)));
    const patched = applyPatch(readFileSync(path, "utf8"), changes);
    if (patched === false) {
      throw new Error(
        `kaboom.patch no longer applies to ${path}. docs/kaboom.md says what each hunk is for.`,
      );
    }
    files.set(path, patched);
  }
  return files;
}

/** Builds Kaboom from its source with kaboom.patch applied: in the dev server, in tests and in production. */
export function patchedKaboom(): Plugin {
  const files = patchFiles(PACKAGE, readFileSync(PATCH, "utf8"));
  return {
    name: "patched-kaboom",
    enforce: "pre",
    // The dev server would otherwise pre-bundle the published build.
    config: () => ({ optimizeDeps: { exclude: ["kaboom"] } }),
    resolveId: (id) => (id === "kaboom" ? normalizePath(join(PACKAGE, "src/kaboom.ts")) : undefined),
    load: (id) => files.get(id.split("?")[0] as string),
  };
}
