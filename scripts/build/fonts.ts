/** Cuts the pixel fonts down to the characters of a language. */
import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import subsetFont from "subset-font";
import { CJK_FAMILY, LATIN_FAMILY } from "../../src/i18n/typefaces.ts";
import { redrawn } from "./strokes.ts";

export interface FontSubset {
  family: string;
  unicodeRange: string;
  /** A WOFF2 file. */
  data: Uint8Array;
}

interface Source {
  family: string;
  file: string;
}

const tiny5 = (script: string): Source => ({
  family: LATIN_FAMILY,
  file: `tiny5/files/tiny5-${script}-400-normal.woff`,
});

/** The page has all of this one already. */
const ENGLISH = tiny5("latin");
/** Its licence reserves its name, so what is made from it has another. */
const FUSION_PIXEL: Source = {
  family: CJK_FAMILY,
  file: "fusion-pixel-10px-proportional-sc/files/fusion-pixel-10px-proportional-sc-latin-400-normal.woff",
};
/** A character comes from the first of these that has it. */
const SOURCES = [ENGLISH, ...["latin-ext", "cyrillic", "cyrillic-ext", "greek"].map(tiny5), FUSION_PIXEL];

const read = ({ file }: Source): Buffer =>
  readFileSync(new URL(`../../node_modules/@fontsource/${file}`, import.meta.url));

const parsed = new Map<Source, opentype.Font>();

function fontOf(source: Source): opentype.Font {
  const font = parsed.get(source) ?? opentype.parse(new Uint8Array(read(source)).buffer, { lowMemory: true });
  parsed.set(source, font);
  return font;
}

const sourceOf = (character: string): Source | undefined =>
  SOURCES.find((source) => fontOf(source).charToGlyphIndex(character) > 0);

/** The family that draws a character in the menus, if a pixel font has it. */
export const familyOf = (character: string): string | undefined => sourceOf(character)?.family;

/** One span, since a list of a thousand would be long. A browser passes over a face for a character that it lacks. */
function rangeOf(characters: string[]): string {
  const codes = characters.map((character) => character.codePointAt(0) as number);
  return `U+${Math.min(...codes).toString(16)}-${Math.max(...codes).toString(16)}`;
}

/** The fonts that a text needs, in capitals and small letters too, beyond what English has. */
export function fontsFor(text: string): Promise<FontSubset[]> {
  const visible = (text + text.toUpperCase() + text.toLowerCase()).replace(/[\s\p{C}]/gu, "");
  const all = [...new Set(visible)].sort();
  const subsets = SOURCES.filter((source) => source !== ENGLISH).flatMap((source) => {
    const characters = all.filter((character) => sourceOf(character) === source);
    return characters.length > 0 ? subsetOf(source, characters) : [];
  });
  return Promise.all(subsets);
}

async function subsetOf(source: Source, characters: string[]): Promise<FontSubset> {
  const { family } = source;
  const font = source === FUSION_PIXEL ? redrawn(fontOf(source), characters, family) : read(source);
  const data = await subsetFont(font, characters.join(""), { targetFormat: "woff2", noHinting: true });
  return { family, unicodeRange: rangeOf(characters), data };
}
