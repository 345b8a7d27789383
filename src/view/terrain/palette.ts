/** Every colour of the ground. Each material is a ramp of tones, from 0 (darkest) to `TOP_TONE`. */
import { lerp } from "../../sim/terrain.ts";

/** Where a material's darkest tone is in `PALETTE`. */
export type Ramp = number;

export const TOP_TONE = 8;

/** Colours as 0xBBGGRR: the order of a pixel's bytes, read as one little-endian number. */
export const PALETTE: number[] = [];

/** The three colours, as 0xRRGGBB, are tones 0, 4 and 8. */
function ramp(dark: number, middle: number, light: number): Ramp {
  const start = PALETTE.length;
  for (let tone = 0; tone <= TOP_TONE; tone++) {
    const [from, to, share] = tone < 4 ? [dark, middle, tone / 4] : [middle, light, tone / 4 - 1];
    const channel = (shift: number): number => lerp((from >> shift) & 255, (to >> shift) & 255, share);
    PALETTE.push(channel(16) | (channel(8) << 8) | (channel(0) << 16));
  }
  return start;
}

export const SEA = ramp(0x0a1c40, 0x18507e, 0x48a4a4);
export const FOAM = ramp(0x1e5680, 0x60a8b0, 0xb0d4d4);
export const RIVER = ramp(0x0c2430, 0x1c5860, 0x5c9c88);
export const BLACK_WATER = ramp(0x040c18, 0x0e3044, 0x388090);
export const REFLECTION = ramp(0x06101e, 0x3c3c30, 0x9c7838);
export const AURORA = ramp(0x0c2c40, 0x145458, 0x309070);

export const SAND = ramp(0x3c4038, 0x887c58, 0xc8b884);
export const GRASS = ramp(0x14342c, 0x3c703c, 0x84a050);
export const JUNGLE = ramp(0x0a2024, 0x1e5032, 0x5c9444);
export const SCRUB = ramp(0x1c2414, 0x4c5c28, 0x949c48);
export const BASALT = ramp(0x14181c, 0x48443c, 0x8c846c);
export const DUST = ramp(0x302018, 0x7c5c38, 0xc8a468);
export const SANDSTONE = ramp(0x1c1412, 0x603624, 0xb07444);
export const ICE = ramp(0x142c44, 0x4c748c, 0xa0c0c8);
export const BLUE_ICE = ramp(0x0c3048, 0x30809c, 0x9cccd4);
export const CONCRETE = ramp(0x181e24, 0x505858, 0xa4a898);
export const RUST = ramp(0x281410, 0x843c24, 0xcc8048);
export const STEEL = ramp(0x0a1016, 0x303e4a, 0x748c98);
export const BRASS = ramp(0x1c1810, 0x645424, 0xbca040);
export const ROOF = ramp(0x050a16, 0x1a2c4a, 0x406488);
export const SLATE = ramp(0x060c12, 0x1e3038, 0x48686c);
export const PARK = ramp(0x040c12, 0x102e28, 0x38784c);
export const STREET = ramp(0x0e1822, 0x544228, 0xc08c3c);
export const AMBER = ramp(0x281808, 0x98641c, 0xf0cc70);
export const NEON = ramp(0x06202c, 0x14707c, 0x68dcd4);

/** No ground at all: what lies below shows through. */
export const AIR = ramp(0, 0, 0);
