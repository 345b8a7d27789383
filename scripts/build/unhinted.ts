import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Takes the hints out of the font that the styles name. They are most of its size, and pixels on a grid need none. */
export const unhintedFont = (): Plugin => ({
  name: "unhinted-font",
  apply: "build",
  async generateBundle(_, bundle): Promise<void> {
    const font = Object.values(bundle).find(({ fileName }) => /tiny5-latin.*\.woff2$/.test(fileName));
    if (font?.type !== "asset") throw new Error("The build has no Tiny5");
    const everyCharacter = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join("");
    const options = { targetFormat: "woff2", noHinting: true } as const;
    font.source = await subsetFont(Buffer.from(font.source), everyCharacter, options);
  },
});
