import { createNoise2D } from "simplex-noise";

/** The same number from 0 to 1 for the same seed, so that every bake gives the same atlas. */
export function chance(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x51ed27, 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 0) / 2 ** 32;
}

let draws = 0;

/** Smooth, from -1 to 1, with features about 1 across. */
export const noise = createNoise2D(() => chance(draws++));
