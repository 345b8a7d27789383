/** Pictures in palette colours. Pixels are addressed from the picture's centre, y down. */
import { CLEAR, type Colour, INK } from "../palette.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Picture {
  left: number;
  top: number;
  width: number;
  height: number;
  pixels: Uint8Array;
}

export type Brush = (x: number, y: number) => Colour;

export const around = (halfWidth: number, halfHeight = halfWidth): Box => ({
  left: -halfWidth,
  top: -halfHeight,
  right: halfWidth,
  bottom: halfHeight,
});

/** The box with two opposite corners. */
export const between = (x0: number, y0: number, x1: number, y1: number): Box => ({
  left: Math.min(x0, x1),
  top: Math.min(y0, y1),
  right: Math.max(x0, x1),
  bottom: Math.max(y0, y1),
});

export const boxOf = ({ left, top, width, height }: Picture): Box => ({
  left,
  top,
  right: left + width - 1,
  bottom: top + height - 1,
});

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const union = (boxes: Box[]): Box => ({
  left: Math.min(...boxes.map(({ left }) => left)),
  top: Math.min(...boxes.map(({ top }) => top)),
  right: Math.max(...boxes.map(({ right }) => right)),
  bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
});

/** Paints every pixel of a box, edges included. */
export function draw({ left, top, right, bottom }: Box, brush: Brush): Picture {
  const width = right - left + 1;
  const height = bottom - top + 1;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = brush(left + x, top + y);
  }
  return { left, top, width, height, pixels };
}

export function colourAt({ left, top, width, height, pixels }: Picture, x: number, y: number): Colour {
  const inside = x >= left && x < left + width && y >= top && y < top + height;
  return inside ? (pixels[(y - top) * width + x - left] ?? CLEAR) : CLEAR;
}

export const moved = (picture: Picture, x: number, y: number): Picture => ({
  ...picture,
  left: picture.left + x,
  top: picture.top + y,
});

/** Copies what a picture has painted on to another, as far as that reaches. */
function stamp(target: Picture, { left, top, width, height, pixels }: Picture): void {
  const right = Math.min(left + width, target.left + target.width);
  const bottom = Math.min(top + height, target.top + target.height);
  for (let y = Math.max(top, target.top); y < bottom; y++) {
    for (let x = Math.max(left, target.left); x < right; x++) {
      const colour = pixels[(y - top) * width + x - left];
      if (colour) target.pixels[(y - target.top) * target.width + x - target.left] = colour;
    }
  }
}

/** The part of some pictures that lies in a box. Later ones cover earlier ones. */
function collage({ left, top, right, bottom }: Box, pictures: Picture[]): Picture {
  const [width, height] = [right - left + 1, bottom - top + 1];
  const result = { left, top, width, height, pixels: new Uint8Array(width * height) };
  for (const picture of pictures) stamp(result, picture);
  return result;
}

export const stacked = (...pictures: Picture[]): Picture => collage(union(pictures.map(boxOf)), pictures);

export const recoloured = (picture: Picture, brush: Brush): Picture =>
  draw(boxOf(picture), (x, y) => colourAt(picture, x, y) && brush(x, y));

export function outlined(picture: Picture, colour: Colour = INK): Picture {
  const result = collage(grown(boxOf(picture), 1), [picture]);
  const { width, pixels } = result;
  const bare = pixels.slice();
  // The border is clear, so a neighbour that wraps round to the next row is too.
  for (let index = 0; index < bare.length; index++) {
    if (bare[index]) continue;
    if (bare[index - 1] || bare[index + 1] || bare[index - width] || bare[index + width])
      pixels[index] = colour;
  }
  return result;
}

/** The smallest box that holds the centre and all that is painted. */
function paintedBox({ left, top, width, height, pixels }: Picture): Box {
  const box = around(0);
  for (let y = top, index = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      if (pixels[index++] === CLEAR) continue;
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
    }
  }
  return box;
}

export const cropped = (picture: Picture, box: Box = paintedBox(picture)): Picture => collage(box, [picture]);

/** A centred picture typed as rows of letters, with spaces between the rows. Letters not in the key are clear. */
export function typed(text: string, key: Record<string, Colour>): Picture {
  const rows = text.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const box = { left: 0, top: 0, right: width - 1, bottom: rows.length - 1 };
  const picture = draw(box, (x, y) => key[rows[y]?.[x] ?? ""] ?? CLEAR);
  return moved(picture, -Math.floor(width / 2), -Math.floor(rows.length / 2));
}
