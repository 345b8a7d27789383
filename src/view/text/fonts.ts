/** The atlas's fonts, which hold Latin and Cyrillic capitals and the accents that go on them. */
import type { KaboomCtx, Quad, Texture } from "kaboom";
import { CHARACTERS } from "../../../sprites/characters.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { spriteOf } from "../atlas.ts";

export interface Font {
  /** One for each of `CHARACTERS`, with its centre at the top left of the room that it takes. */
  glyphs: Frame[];
  /** Of a capital, and between two glyphs, in px. */
  height: number;
  gap: number;
  /** The px of outline that its sizes include. */
  rim: number;
  /** How many times the size of the small fonts it is. */
  scale: number;
}

const framesOf = (name: string): Frame[] => spriteOf(name).frames;

/** The field's two fonts are outlined, so that they can be read over fire or snow. */
export const SMALL: Font = { glyphs: framesOf("font-outlined"), height: 7, gap: 1, rim: 0, scale: 1 };
export const LARGE: Font = { glyphs: framesOf("font-large"), height: 14, gap: 0, rim: 1, scale: 2 };
export const BARE: Font = { ...SMALL, glyphs: framesOf("font") };

/** Each character of a key is written as the one in the same place of its value. */
const LOOK_ALIKES = {
  АВЕКМНОРСТХІЈЅ: "ABEKMHOPCTXIJS",
  "‘’`‚“”‹›{}×ºÐ": `''',""<>()X°Đ`,
  "—‐‑−•\u0326\u00a0\u202f\u2009": "–---·\u0327   ",
};

/** What has no glyph of its own, spelt in characters that have. */
export const SPELLINGS = new Map<string, string>([
  ...Object.entries(LOOK_ALIKES).flatMap(([from, to]) =>
    [...from].map((character, index): [string, string] => [character, to.charAt(index)]),
  ),
  ...Object.entries({ "…": "...", "№": "N°", Æ: "AE", Œ: "OE" }),
]);

/** Offers two fonts to `k.text()`, as "small" and "large". Small letters are drawn as capitals. */
export function loadFonts(k: KaboomCtx, atlas: Texture): void {
  for (const [name, { glyphs, height: size }] of Object.entries({ small: BARE, large: LARGE })) {
    const map: Record<string, Quad> = {};
    for (const character of [...CHARACTERS, ...SPELLINGS.keys()]) {
      const glyph = glyphs[CHARACTERS.indexOf(SPELLINGS.get(character) ?? character)];
      if (glyph)
        map[character] = map[character.toLowerCase()] = k.quad(glyph[0], glyph[1], glyph[2], glyph[3]);
    }
    k.addBitmapFont(name, { tex: atlas, map, size });
  }
}
