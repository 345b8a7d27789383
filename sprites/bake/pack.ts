/** Lays every frame out on shelves in one picture. */
import { cropped, type Picture } from "../kit/picture.ts";
import type { Art } from "../kit/poses.ts";
import type { Frame, Sprite } from "../sprite.ts";

export interface Atlas {
  sheet: Picture;
  sprites: Record<string, Sprite>;
}

const WIDTH = Number(process.env.W ?? 512);
/** Clear pixels between frames, so that none bleeds into another when it is turned or scaled. */
const GUTTER = 1;

export function pack(roster: Record<string, Art>): Atlas {
  // Sprites that share their art share their frames.
  const frames = new Map<Art, Frame[]>();
  const placed: { picture: Picture; x: number; y: number }[] = [];
  let [x, y, height] = [0, 0, 0];
  for (const art of new Set(Object.values(roster))) {
    frames.set(
      art,
      art.pictures.map((whole) => {
        const picture = art.untrimmed ? whole : cropped(whole);
        if (x + picture.width > WIDTH) [x, y] = [0, height + GUTTER];
        placed.push({ picture, x, y });
        const frame: Frame = [x, y, picture.width, picture.height, -picture.left, -picture.top];
        x += picture.width + GUTTER;
        height = Math.max(height, y + picture.height);
        return frame;
      }),
    );
  }
  const pixels = new Uint8Array(WIDTH * height);
  for (const { picture, x, y } of placed) {
    for (let row = 0; row < picture.height; row++) {
      pixels.set(
        picture.pixels.subarray(row * picture.width, (row + 1) * picture.width),
        (y + row) * WIDTH + x,
      );
    }
  }
  const sprites = Object.fromEntries(
    Object.entries(roster).map(([name, art]) => {
      const { pictures, untrimmed, ...sprite } = art;
      return [name, { ...sprite, frames: frames.get(art) ?? [] }];
    }),
  );
  return { sheet: { left: 0, top: 0, width: WIDTH, height, pixels }, sprites };
}
