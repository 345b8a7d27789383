/** Copies every picture into one sheet, in an order that compresses well. */
import type { Picture } from "../kit/picture.ts";
import type { Art } from "../kit/poses.ts";
import { ATLAS_WIDTH, createShelves, type Entry, GUTTER, type Size } from "../layout.ts";
import type { Frame } from "../sprite.ts";

interface Atlas {
  sheet: Picture;
  entries: Entry[];
}

interface Named extends Art {
  names: string[];
}

type Placed = [picture: Picture, frame: Frame];

const sizeOf = ({ width, height, left, top }: Picture): Size => [width, height, -left, -top];

const picturesOf = (group: Named[]): Picture[] => group.flatMap(({ pictures }) => pictures);
const widthOf = (group: Named[]): number =>
  picturesOf(group).reduce((sum, { width }) => sum + width + GUTTER, 0);
const heightOf = (group: Named[]): number => Math.max(...picturesOf(group).map(({ height }) => height));

/** Each sprite is a group, but a boss's forms and its morph are one. The tallest come first. */
function groupsOf(roster: Record<string, Art>): Named[][] {
  const groups = new Map<string, Named[]>();
  for (const art of new Set(Object.values(roster))) {
    const names = Object.keys(roster).filter((name) => roster[name] === art);
    if (art.pictures.some(({ width }) => width > ATLAS_WIDTH)) {
      throw new RangeError(`The sprite "${names[0]}" is wider than the atlas's ${ATLAS_WIDTH} px`);
    }
    const key = (names[0] as string).replace(/-(2|morph)$/, "");
    groups.set(key, [...(groups.get(key) ?? []), { names, ...art }]);
  }
  return [...groups.values()].sort((a, b) => heightOf(b) - heightOf(a));
}

function sheetOf(placed: Placed[]): Picture {
  const foot = Math.max(...placed.map(([{ height }, [, y]]) => y + height));
  const sheet = new Uint8Array(ATLAS_WIDTH * foot);
  for (const [{ width, height, pixels }, [x, y]] of placed) {
    for (let row = 0; row < height; row++) {
      sheet.set(pixels.subarray(row * width, (row + 1) * width), (y + row) * ATLAS_WIDTH + x);
    }
  }
  return { left: 0, top: 0, width: ATLAS_WIDTH, height: foot, pixels: sheet };
}

export function pack(roster: Record<string, Art>): Atlas {
  const shelve = createShelves();
  const entries: Entry[] = [];
  const placed: Placed[] = [];
  for (const group of groupsOf(roster)) {
    const [x = 0, , width = 0] = placed.at(-1)?.[1] ?? [];
    const fits = x + width + widthOf(group) <= ATLAS_WIDTH;
    group.forEach(({ pictures, ...rest }, index) => {
      const entry: Entry = { ...rest, sizes: pictures.map(sizeOf) };
      if (index === 0 && !fits) entry.startsShelf = true;
      entries.push(entry);
      const frames = shelve(entry.sizes, entry.startsShelf);
      placed.push(...pictures.map((picture, at): Placed => [picture, frames[at] as Frame]));
    });
  }
  return { sheet: sheetOf(placed), entries };
}
