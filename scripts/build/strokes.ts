/** Redraws a pixel font's glyphs as crossing strokes, which take two fifths less room than their outlines. */
import opentype from "opentype.js";
import { CJK_GRID } from "../../src/i18n/typefaces.ts";

/** Fusion Pixel's pixel in its own units, and the grid that its glyphs lie on, in pixels from the origin. */
const SOURCE_PIXEL = 100;
const GRID = { left: -2, right: 20, top: 12, bottom: -4 };
const { size: EM, pixel: PIXEL } = CJK_GRID;
/** It has Tiny5's ascent and descent, so that a line is no taller for having both fonts. */
const METRICS = { unitsPerEm: EM, ascender: (7 / 8) * EM, descender: -EM / 4 };

/** The pixels inside an outline, each as "x y". An upright edge flips all that is to its right. */
function pixelsOf({ commands }: opentype.Path): Set<string> {
  const lit = new Set<string>();
  const points = commands.filter((command) => command.type !== "Z");
  points.forEach((to, index) => {
    const from = points[index - 1];
    if (!from || to.type === "M") return;
    for (let y = Math.min(from.y, to.y); y < Math.max(from.y, to.y); y += SOURCE_PIXEL) {
      for (let x = to.x / SOURCE_PIXEL; x < GRID.right; x++) {
        const pixel = `${x} ${y / SOURCE_PIXEL}`;
        if (!lit.delete(pixel)) lit.add(pixel);
      }
    }
  });
  return lit;
}

/** From each pixel that is still bare, a stroke runs right or down, whichever covers more that are. */
function strokesOf(lit: Set<string>): opentype.Path {
  const path = new opentype.Path();
  const bare = new Set(lit);
  const runFrom = (x: number, y: number, right: number, down: number): string[] =>
    lit.has(`${x} ${y}`) ? [`${x} ${y}`, ...runFrom(x + right, y - down, right, down)] : [];
  const gain = (run: string[]): number => run.filter((pixel) => bare.has(pixel)).length;
  for (let y = GRID.top; y >= GRID.bottom; y--) {
    for (let x = GRID.left; x < GRID.right; x++) {
      if (!bare.has(`${x} ${y}`)) continue;
      const [across, down] = [runFrom(x, y, 1, 0), runFrom(x, y, 0, 1)];
      const isLevel = gain(across) >= gain(down);
      for (const pixel of isLevel ? across : down) bare.delete(pixel);
      const [left, top] = [x * PIXEL, (y + 1) * PIXEL];
      const right = left + (isLevel ? across.length : 1) * PIXEL;
      const bottom = top - (isLevel ? 1 : down.length) * PIXEL;
      path.moveTo(right, top);
      path.lineTo(left, top);
      path.lineTo(left, bottom);
      path.lineTo(right, bottom);
      path.close();
    }
  }
  return path;
}

/** opentype.js writes the time into the `head` table, which would give each build's font another hash. */
function undated(font: Buffer): Buffer {
  const head = font.readUInt32BE(font.indexOf("head") + 8);
  return font.fill(0, head + 20, head + 36);
}

/** An OpenType font of some of `source`'s characters. */
export function redrawn(source: opentype.Font, characters: string[], familyName: string): Buffer {
  const glyphs = characters.map((character, index) => {
    const { path, advanceWidth = 0 } = source.charToGlyph(character);
    return new opentype.Glyph({
      name: `g${index}`,
      unicode: character.codePointAt(0),
      advanceWidth: (advanceWidth / SOURCE_PIXEL) * PIXEL,
      path: strokesOf(pixelsOf(path)),
    });
  });
  const missing = new opentype.Glyph({ name: ".notdef", advanceWidth: 0, path: new opentype.Path() });
  const font = new opentype.Font({
    familyName,
    styleName: "Regular",
    ...METRICS,
    glyphs: [missing, ...glyphs],
  });
  return undated(Buffer.from(font.toArrayBuffer()));
}
