/** Copies every picture into one sheet. */
import type { Picture } from "../kit/picture.ts";
import type { Art } from "../kit/poses.ts";
import { ATLAS_WIDTH, createShelves, type Entry, type Size } from "../layout.ts";

interface Atlas {
  sheet: Picture;
  entries: Entry[];
}

const sizeOf = ({ width, height, left, top }: Picture): Size => [width, height, -left, -top];

function sheetOf(pictures: Picture[]): Picture {
  const shelve = createShelves();
  const placed = pictures.map((picture) => {
    const [x, y] = shelve(sizeOf(picture));
    return { ...picture, x, y };
  });
  const foot = Math.max(...placed.map(({ y, height }) => y + height));
  const sheet = new Uint8Array(ATLAS_WIDTH * foot);
  for (const { x, y, width, height, pixels } of placed) {
    for (let row = 0; row < height; row++) {
      sheet.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * ATLAS_WIDTH + x);
    }
  }
  return { left: 0, top: 0, width: ATLAS_WIDTH, height: foot, pixels: sheet };
}

export function pack(roster: Record<string, Art>): Atlas {
  const arts = [...new Set(Object.values(roster))];
  const entries = arts.map((art): Entry => {
    const { pictures, ...rest } = art;
    const names = Object.keys(roster).filter((name) => roster[name] === art);
    if (pictures.some(({ width }) => width > ATLAS_WIDTH)) {
      throw new RangeError(`The sprite "${names[0]}" is wider than the atlas's ${ATLAS_WIDTH} px`);
    }
    return { names, sizes: pictures.map(sizeOf), ...rest };
  });
  return { sheet: sheetOf(arts.flatMap(({ pictures }) => pictures)), entries };
}
