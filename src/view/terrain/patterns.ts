/** The raw shapes that landscapes are made from. Each gives the same value for the same place, always. */
import { createRng, lerp, random, WIDTH } from "../../sim/terrain.ts";

const rng = createRng(11);
const GRAINS = Float32Array.from({ length: 64 * 64 }, () => random(rng));

const corner = (column: number, row: number): number => GRAINS[(column + row * 64) & 4095] as number;

/**
 * From -1 to 1, with hills about `size` px apart. It is value noise, which is cheaper than simplex noise,
 * on a lattice that is turned so that its rows and columns do not line up with the screen's.
 */
export function noise(x: number, y: number, size: number): number {
  const across = (x * 1.75 + y * 1.15) / size;
  const up = (y * 1.75 - x * 1.15) / size;
  const column = Math.floor(across);
  const row = Math.floor(up);
  const share = ease(across - column);
  const below = lerp(corner(column, row), corner(column + 1, row), share);
  const above = lerp(corner(column, row + 1), corner(column + 1, row + 1), share);
  return lerp(below, above, ease(up - row)) * 2 - 1;
}

const RAGGED = new Float32Array(WIDTH);
const OCTAVES = 3;

/** A whole row of noise with a ragged outline, as a coast has. The next call overwrites it. */
export function raggedRow(y: number, size: number): Float32Array {
  RAGGED.fill(0);
  for (let octave = 0; octave < OCTAVES; octave++) {
    const scale = 0.42 ** octave;
    for (let x = 0; x < WIDTH; x++) (RAGGED[x] as number) += noise(x, y, size * scale) * scale * 0.6;
  }
  return RAGGED;
}

/** From 0 to 1, and unrelated for neighbouring whole numbers. */
export const grain = (x: number, y: number): number =>
  GRAINS[Math.imul(Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39), 0x21f0aaad) >>> 20] as number;

/** `Math.hypot` guards against overflow, which makes it many times slower. */
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** The distance from a centre, in a geometry whose circles are octagons. */
export const octagon = (x: number, y: number): number =>
  Math.max(Math.abs(x), Math.abs(y), (Math.abs(x) + Math.abs(y)) * Math.SQRT1_2);

/** What a number has beyond its whole part. Many times faster than `% 1`. */
export const fraction = (value: number): number => value - Math.floor(value);

/** An S-curve that is 0 up to 0, and 1 from 1 on. */
export const ease = (share: number): number =>
  share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);

/** Landmarks come round again after this many px, on different ground. */
export const LAP = 6400;

/** A smooth curve through values that are spread evenly over a lap. */
export function along(y: number, values: readonly number[]): number {
  const place = (y / LAP) * values.length;
  const index = Math.floor(place);
  const from = values[index % values.length] as number;
  return lerp(from, values[(index + 1) % values.length] as number, ease(place - index));
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Rounds to a whole tone, with a chequered seam between one tone and the next. */
export const dither = (tone: number, x: number, y: number): number =>
  Math.floor(tone + 0.2 + (BAYER[(y & 3) * 4 + (x & 3)] as number) / 25);

/** Raises a dome on a height map that wraps at its edges. Both of the map's sides are powers of two. */
export function raiseDome(
  map: Float32Array,
  width: number,
  x: number,
  y: number,
  radius: number,
  base = 0,
): void {
  const reach = Math.floor(radius);
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      const square = radius * radius - across * across - down * down;
      const index = (((y | 0) + down) * width + (((x | 0) + across) & (width - 1))) & (map.length - 1);
      if (square > 0) map[index] = Math.max(map[index] as number, base + Math.sqrt(square));
    }
  }
}

const CANOPY = new Float32Array(64 * 64);
for (let tree = 0; tree < 190; tree++)
  raiseDome(CANOPY, 64, random(rng) * 64, random(rng) * 64, 2.4 + random(rng) * 2);

/** The height of a forest's treetops, from 0 to about 4 px. */
export const canopy = (x: number, y: number): number => CANOPY[(y & 63) * 64 + (x & 63)] as number;
