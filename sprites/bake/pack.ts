/** Lists the sprites in the order in which they go on the atlas's shelves. */
import type { Picture } from "../kit/picture.ts";
import type { Art } from "../kit/poses.ts";
import { ATLAS_WIDTH, type Entry, type Size } from "../layout.ts";

const sizeOf = ({ width, height, left, top }: Picture): Size => [width, height, -left, -top];

const heightOf = ({ sizes }: Entry): number => Math.max(...sizes.map(([, height]) => height));

/** The tallest come first, so that a shelf wastes little room. */
export function pack(roster: Record<string, Art>): Entry[] {
  const entries = [...new Set(Object.values(roster))].map((art): Entry => {
    const { pictures, ...rest } = art;
    const names = Object.keys(roster).filter((name) => roster[name] === art);
    if (pictures.some(({ width }) => width > ATLAS_WIDTH)) {
      throw new RangeError(`The sprite "${names[0]}" is wider than the atlas's ${ATLAS_WIDTH} px`);
    }
    return { names, ...rest, sizes: pictures.map(sizeOf) };
  });
  return entries.sort((a, b) => heightOf(b) - heightOf(a));
}
