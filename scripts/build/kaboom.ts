import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import { readSource } from "./source.ts";

const SOURCE = normalizePath(fileURLToPath(new URL("../src/kaboom.ts", import.meta.resolve("kaboom"))));
const VIEW = new URL("../../src/view", import.meta.url);

/**
 * Kaboom is one function that returns all its features in one object, so a minifier can drop none of them.
 * This builds it from its source, with only the members that the view names as `k.member` left in that object.
 */
export const leanKaboom = (): Plugin => ({
  name: "lean-kaboom",
  apply: "build",
  enforce: "pre",
  resolveId: (id) => (id === "kaboom" ? SOURCE : undefined),
  transform(code, id): string | undefined {
    if (id !== SOURCE) return undefined;
    const used = new Set(readSource(VIEW).match(/(?<=\bk\.)\w+/g));
    return (
      code
        .replace(/(?<=const ctx: KaboomCtx = \{\n)[^}]+/, (members) =>
          members.replace(/^\t\t(\w+).*\n/gm, (line, name) => (used.has(name) ? line : "")),
        )
        // It also loads two pictures and a sound of its own, wanted or not.
        .replace(/(?<=const (ka|boom)Sprite = )/g, "/* @__PURE__ */ ")
        .replace(/import (burpSoundSrc) .*/, "const $1 = new Uint8Array()")
        // Its sprite atlas takes 32 MB and a long upload, so that waits until a sprite is loaded.
        .replace(/packer: (new TexPacker.*),/, "get packer() { return this.madePacker ??= $1 },")
    );
  },
});
