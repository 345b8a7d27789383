import { encode } from "fast-png";
import type { Picture } from "../kit/picture.ts";
import { PALETTE } from "../palette.ts";

/** An indexed PNG that lists only the colours that it uses. */
export function toPng({ width, height, pixels }: Picture): Uint8Array {
  // In palette order, the clear colour comes first, as the PNG's transparency chunk needs.
  const used = [...new Set(pixels)].sort((a, b) => a - b);
  const indices = PALETTE.map((_, colour) => used.indexOf(colour));
  return encode(
    {
      width,
      height,
      channels: 1,
      data: pixels.map((colour) => indices[colour] ?? 0),
      palette: PALETTE.filter((_, colour) => used.includes(colour)),
    },
    { zlib: { level: 9, mem: 12 } },
  );
}
