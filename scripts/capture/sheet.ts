import sharp from "sharp";

const GAP_PX = 4;

/** Pictures of the field, in a grid. */
export const sheetOf = (pictures: Buffer[], across: number): Promise<Buffer> =>
  sharp(pictures, { join: { across, shim: GAP_PX, background: "black" } })
    .png({ palette: true, dither: 0 })
    .toBuffer();
