/** Where each frame lies in the atlas. The page works this out from the pictures' sizes. */
import { FLIP_X, FLIP_Y, type Frame, type Sprite, SWAP } from "./sprite.ts";

export type Size = [width: number, height: number, centreX: number, centreY: number];

export interface Entry extends Omit<Sprite, "frames"> {
  /** Every sprite that has this art. */
  names: string[];
  /** One for each picture in the atlas. */
  sizes: Size[];
  /** For each frame, which picture it shows and how. Without it, each picture is a frame as it stands. */
  cels?: [picture: number, flips: number][];
}

/** Every phone takes a texture of this width. */
export const ATLAS_WIDTH = 2048;
/** Under the sprites are empty shelves, on which the view paints the text that it has no glyphs for. */
export const SPARE_SHELVES = 4;
export const SPARE_SHELF_PX = 32;
/** Clear pixels between frames, so that none bleeds into another when it is turned or scaled. */
const GUTTER = 1;

/** Each call places one more sprite's pictures, left to right on shelves. */
export function createShelves(): (sizes: Size[]) => Frame[] {
  let [x, y, foot] = [0, 0, 0];
  return (sizes) =>
    sizes.map((size) => {
      const [width, height] = size;
      if (x + width > ATLAS_WIDTH) [x, y] = [0, foot + GUTTER];
      const frame: Frame = [x, y, ...size, 0];
      x += width + GUTTER;
      foot = Math.max(foot, y + height);
      return frame;
    });
}

function reflect([x, y, across, down, left, top]: Frame, flips: number): Frame {
  const [width, height, centreX, centreY] =
    flips & SWAP ? [down, across, top, left] : [across, down, left, top];
  return [
    x,
    y,
    width,
    height,
    flips & FLIP_X ? width - 1 - centreX : centreX,
    flips & FLIP_Y ? height - 1 - centreY : centreY,
    flips,
  ];
}

export function layOut(entries: Entry[]): Record<string, Sprite> {
  const shelve = createShelves();
  const sprites: Record<string, Sprite> = {};
  for (const { names, sizes, cels, ...sprite } of entries) {
    const pictures = shelve(sizes);
    const frames = cels?.map(([picture, flips]) => reflect(pictures[picture] as Frame, flips)) ?? pictures;
    for (const name of names) sprites[name] = { ...sprite, frames };
  }
  return sprites;
}
