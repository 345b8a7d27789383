/** `npm run figures -- [FILE]`: writes the font of the menus' figures. Tiny5's own 8 and 9 are open, and pass for a 3. */
import { writeFileSync } from "node:fs";
import opentype from "opentype.js";

/** From 0 to 9, a row at a time. */
const FIGURES = [
  ".#. #.# #.# #.# .#.",
  ".#. ##. .#. .#. ###",
  "##. ..# .#. #.. ###",
  "##. ..# .#. ..# ##.",
  "#.# #.# ### ..# ..#",
  "### #.. ##. ..# ##.",
  ".## #.. ### #.# ###",
  "### ..# .#. .#. .#.",
  "### #.# ### #.# ###",
  "### #.# ### ..# ##.",
];

/** Tiny5's grid, in font units. */
const PIXEL = 128;
const METRICS = { unitsPerEm: 8 * PIXEL, ascender: 7 * PIXEL, descender: -2 * PIXEL };
const advanceWidth = 4 * PIXEL;

function outline(figure: string): opentype.Path {
  const path = new opentype.Path();
  for (const [fromBaseline, row] of figure.split(" ").toReversed().entries()) {
    for (const { 0: run, index } of row.matchAll(/#+/g)) {
      const [left, right] = [index * PIXEL, (index + run.length) * PIXEL];
      const bottom = fromBaseline * PIXEL;
      path.moveTo(left, bottom);
      path.lineTo(right, bottom);
      path.lineTo(right, bottom + PIXEL);
      path.lineTo(left, bottom + PIXEL);
      path.close();
    }
  }
  return path;
}

const glyphs = [
  new opentype.Glyph({ name: ".notdef", advanceWidth, path: new opentype.Path() }),
  ...FIGURES.map((figure, value) => {
    const unicode = String(value).charCodeAt(0);
    return new opentype.Glyph({ name: `figure${value}`, unicode, advanceWidth, path: outline(figure) });
  }),
];

// opentype.js stamps a font with the time, and has no option to stop that. A fixed time gives the same bytes on every run.
const STAMP_MS = 1_798_282_545_000;
Date.prototype.getTime = () => STAMP_MS;

const file = process.argv[2] ?? new URL("../src/ui/styles/figures.otf", import.meta.url);
const font = new opentype.Font({ familyName: "Figures", styleName: "Regular", ...METRICS, glyphs });
writeFileSync(file, new Uint8Array(font.toArrayBuffer()));
