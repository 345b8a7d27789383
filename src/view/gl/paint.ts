/**
 * How a quad is coloured, packed into 30 bits so that passing it allocates nothing:
 * 24 of colour, 4 of opacity and 2 of mode.
 */
export type Paint = number;

export const OPACITY_STEPS = 15;

const packer =
  (mode: number) =>
  (colour: number, opacity = 1): Paint =>
    colour | (Math.round(Math.max(0, Math.min(opacity, 1)) * OPACITY_STEPS) << 24) | (mode << 28);

/** Multiplies the picture by a colour. */
export const tint = packer(0);
/** Fills the picture's outline with a colour. */
export const silhouette = packer(1);
/** Adds the picture's light, multiplied by a colour, to what is beneath. */
export const glow = packer(2);
/** Keeps the picture's shading, and replaces its colours with shades of one. */
export const recolour = packer(3);

/** Pink and violet are missing on purpose: they belong to enemy bullets and beams. */
export const WHITE = 0xffffff;
export const INK = 0x0c0e1c;
export const NAVY = 0x101838;
export const SLATE = 0x3a4466;
export const STEEL = 0x66749c;
export const SILVER = 0xb4c2dc;
export const RED = 0xf03c28;
export const ORANGE = 0xff9022;
export const GOLD = 0xffd848;
export const GREEN = 0x6ce860;
/** The colour of loot. */
export const LIME = 0xb8ff68;
export const CYAN = 0x68e4ff;
export const BLUE = 0x3488f0;

export const PLAIN = tint(WHITE);
