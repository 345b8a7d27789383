/** The fonts come from one set of glyphs. A glyph's centre is its top left corner, inside the small one's outline. */
import { CHARACTERS } from "../characters.ts";
import { boxOf, colourAt, draw, outlined, type Picture, recoloured, typed } from "../kit/picture.ts";
import { type Art, sequence } from "../kit/poses.ts";
import { CLEAR, type Colour, tone, WHITE } from "../palette.ts";
import { GLYPHS } from "./glyphs.ts";

/** A centred letter, to label something with. */
export const letter = (character: string, colour: Colour = WHITE): Picture =>
  typed(GLYPHS[character] ?? "", { "#": colour });

const fromCorner = (picture: Picture): Picture => ({ ...picture, left: 0, top: 0 });

const small = [...CHARACTERS].map((character) => fromCorner(letter(character)));

/** The rows of a doubled glyph that are kept, to make a letter 12 high. */
const ROWS = [0, 1, 2, 3, 4, 6, 7, 9, 10, 11, 12, 13];
/** Polished metal: sky above, a dark horizon, and ground below. */
const SHEEN = [5, 5, 5, 5, 5, 4, 4, 3, 4, 4, 4, 5];

/** Doubles a glyph, fills in the steps of its diagonals, and thickens its uprights. */
function enlarged(glyph: Picture): Picture {
  const doubled = (x: number, y: number): boolean => {
    const [column, row] = [x >> 1, y >> 1];
    const [side, end] = [column + (x & 1 ? 1 : -1), row + (y & 1 ? 1 : -1)];
    const on = (atX: number, atY: number): boolean => colourAt(glyph, atX, atY) !== CLEAR;
    return on(column, row) || (on(side, row) && on(column, end) && !on(side, end));
  };
  const box = {
    ...boxOf(glyph),
    right: glyph.width * 2,
    bottom: Math.min(ROWS.length, glyph.height * 2) - 1,
  };
  return draw(box, (x, y) => (doubled(x, ROWS[y] ?? 0) || doubled(x - 1, ROWS[y] ?? 0) ? WHITE : CLEAR));
}

const large = small.map((glyph) =>
  fromCorner(outlined(recoloured(enlarged(glyph), (_, y) => tone("steel", SHEEN[y] ?? 0)))),
);

export const FONTS: Record<string, Art> = {
  font: sequence(small),
  "font-outlined": sequence(small.map((glyph) => outlined(glyph))),
  "font-large": sequence(large),
};
