/** Text from the atlas's two fonts, which hold the characters from the space to "_": no small letters. */
import type { KaboomCtx, Quad, Texture } from "kaboom";
import type { Frame } from "../../../sprites/sprite.ts";
import { WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { Batch } from "../gl/batch.ts";
import { INK, tint, WHITE } from "../gl/paint.ts";

export interface Font {
  /** Each has its centre at its top left corner. */
  glyphs: Frame[];
  height: number;
  /** Between two glyphs, in px. */
  gap: number;
  /** A font with no outline of its own is given one, so that it can be read over fire or snow. */
  needsOutline: boolean;
}

const FIRST_CHARACTER = 32;

const glyphsOf = (name: string): Frame[] =>
  spriteOf(name).frames.map(([x, y, width, height]) => [x, y, width, height, 0, 0, 0]);

export const SMALL: Font = { glyphs: glyphsOf("font"), height: 7, gap: 1, needsOutline: true };
export const LARGE: Font = { glyphs: glyphsOf("font-large"), height: 14, gap: 0, needsOutline: false };

/** Offers both fonts to `k.text()`, as "small" and "large". Small letters are drawn as capitals. */
export function loadFonts(k: KaboomCtx, atlas: Texture): void {
  for (const [name, { glyphs }] of Object.entries({ small: SMALL, large: LARGE })) {
    const map: Record<string, Quad> = {};
    glyphs.forEach(([x, y, width, height], index) => {
      const character = String.fromCharCode(FIRST_CHARACTER + index);
      map[character] = map[character.toLowerCase()] = k.quad(x, y, width, height);
    });
    k.addBitmapFont(name, { tex: atlas, map, size: (map.A as Quad).h });
  }
}

const glyphAt = ({ glyphs }: Font, text: string, index: number): Frame =>
  glyphs[text.charCodeAt(index) - FIRST_CHARACTER] ?? (glyphs[0] as Frame);

export function widthOf(font: Font, text: string): number {
  let width = -font.gap;
  for (let index = 0; index < text.length; index++) width += glyphAt(font, text, index)[2] + font.gap;
  return width;
}

export function write(
  batch: Batch,
  font: Font,
  text: string,
  left: number,
  top: number,
  colour = WHITE,
  opacity = 1,
): void {
  const paint = tint(colour, opacity);
  const outline = tint(INK, opacity * opacity);
  const y = Math.round(top);
  let x = Math.round(left);
  for (let index = 0; index < text.length; index++) {
    const glyph = glyphAt(font, text, index);
    if (font.needsOutline) {
      batch.sprite(glyph, x - 1, y, outline);
      batch.sprite(glyph, x, y - 1, outline);
      batch.sprite(glyph, x + 1, y, outline);
      batch.sprite(glyph, x, y + 1, outline);
    }
    batch.sprite(glyph, x, y, paint);
    x += glyph[2] + font.gap;
  }
}

export function writeCentred(
  batch: Batch,
  font: Font,
  text: string,
  top: number,
  colour = WHITE,
  x = WIDTH / 2,
): void {
  write(batch, font, text, x - widthOf(font, text) / 2, top, colour);
}

export function writeRight(
  batch: Batch,
  font: Font,
  text: string,
  right: number,
  top: number,
  colour = WHITE,
): void {
  write(batch, font, text, right - widthOf(font, text), top, colour);
}

/** Breaks text between words into lines of at most `width` px. */
export function wrap(font: Font, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(font, longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
