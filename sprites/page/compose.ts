import { cropped, type Picture } from "../kit/picture.ts";
import { ATLAS_WIDTH, createShelves, type Entry, SPARE_SHELF_PX, SPARE_SHELVES } from "../layout.ts";
import { PALETTE } from "../palette.ts";

/** Each sprite's pictures, by its name. */
export type Pictures = Record<string, Picture[]>;

const COLOURS = new Uint32Array(Uint8Array.from(PALETTE.flat()).buffer);

/** The atlas's pixels, as RGBA. */
export function compose(entries: Entry[], pictures: Pictures): Uint8ClampedArray<ArrayBuffer> {
  const shelve = createShelves();
  const placed = entries.flatMap(({ names: [name = ""], sizes }) =>
    shelve(sizes).map((frame, index) => ({ frame, picture: pictures[name]?.[index] as Picture })),
  );
  const foot = Math.max(...placed.map(({ frame: [, y, , height] }) => y + height));
  const sheet = new Uint32Array(ATLAS_WIDTH * (foot + 1 + SPARE_SHELVES * SPARE_SHELF_PX));
  for (const { frame, picture } of placed) {
    const [x, y, width, height, centreX, centreY] = frame;
    // The sizes are the build's, and another engine's `Math.sin` can make a picture a pixel larger or smaller.
    const [left, top] = [-centreX, -centreY];
    const { pixels } = cropped(picture, { left, top, right: left + width - 1, bottom: top + height - 1 });
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        sheet[(y + row) * ATLAS_WIDTH + x + column] = COLOURS[
          pixels[row * width + column] as number
        ] as number;
      }
    }
  }
  return new Uint8ClampedArray(sheet.buffer);
}
