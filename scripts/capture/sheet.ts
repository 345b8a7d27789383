import sharp, { type Sharp } from "sharp";

const GAP_PX = 4;

/** A PNG of at most 256 colours. */
export const squeeze = (picture: Sharp): Promise<Buffer> =>
  picture.png({ palette: true, dither: 0 }).toBuffer();

/** Pictures of the field, in a grid. */
export const sheetOf = (pictures: Buffer[], across: number): Promise<Buffer> =>
  squeeze(sharp(pictures, { join: { across, shim: GAP_PX, background: "black" } }));
