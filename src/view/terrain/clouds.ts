/** Cumulus, heaped up from domes and lit like the ground, as RGBA pictures that repeat from top to bottom. */
import { between, clamp, createRng } from "../../sim/terrain.ts";
import { dither, raiseDome } from "./patterns.ts";

export const CLOUD_WIDTH = 256;
export const SCATTERED_ROWS = 1024;
export const BANK_ROWS = 256;

/** From the deep between the heaps to their sunlit tops, as 0xBBGGRR. */
const TONES = [0x985828, 0xa86c40, 0xb88860, 0xc8a484, 0xd4c0b0, 0xe0e0e0, 0xe8f4fc];

/** Each heap is a big dome amid smaller and smaller ones, in a patch wider than it is long. */
function heap(map: Float32Array, x: number, y: number, size: number): void {
  const domes = size * 1.6;
  const rng = createRng(x, y);
  for (let dome = 0; dome < domes; dome++) {
    const out = Math.sqrt(dome / domes);
    const angle = between(rng, 0, 2 * Math.PI);
    const radius = size * (0.42 - 0.3 * out) * between(rng, 0.75, 1.2);
    const across = Math.cos(angle) * out * size * 1.25;
    raiseDome(
      map,
      CLOUD_WIDTH,
      x + across,
      y + Math.sin(angle) * out * size * 0.7,
      radius,
      (1 - out) * size * 0.4,
    );
  }
}

function shade(
  map: Float32Array,
  darkest: number,
  alphaAt: (height: number, x: number) => number,
): Uint32Array<ArrayBuffer> {
  const pixels = new Uint32Array(map.length);
  for (let index = 0; index < map.length; index++) {
    const height = map[index] as number;
    const x = index % CLOUD_WIDTH;
    const alpha = alphaAt(height, x);
    if (alpha === 0) continue;
    // Light is judged over several px, since a cloud's surface is soft.
    const slope = height - (map[(index - 4 * CLOUD_WIDTH - 3) & (map.length - 1)] as number);
    const tone = dither(
      darkest + Math.sqrt(height) * (1 - darkest / 5) + clamp(slope / 6, -0.7, 0.7),
      x,
      index / CLOUD_WIDTH,
    );
    pixels[index] = (TONES[clamp(tone, 0, TONES.length - 1)] as number) | (alpha << 24);
  }
  return pixels;
}

/** A few separate clouds, which keep mostly to the sides. */
function scatteredClouds(): Uint32Array<ArrayBuffer> {
  const map = new Float32Array(CLOUD_WIDTH * SCATTERED_ROWS);
  for (let index = 0; index < 6; index++)
    heap(map, index & 1 ? 216 - index * 6 : 60 - index * 9, index * 171, 36 - ((index * 9) % 22));
  return shade(map, 2, (height) => (height > 0 ? 255 : 0));
}

/** Unbroken cloud. Its alpha is its thickness, least in the middle and between heaps, where it parts first. */
function cloudBank(): Uint32Array<ArrayBuffer> {
  const map = new Float32Array(CLOUD_WIDTH * BANK_ROWS);
  // Steps of 99 and 7.5 px spread the heaps evenly, with no rows or columns to be seen.
  for (let index = 0; index < 34; index++) heap(map, index * 99, index * 7.5, 17 + ((index * 7) % 23));
  return shade(map, 0, (height, x) =>
    Math.min(255, 8 + Math.sqrt(height) * (28 + Math.abs(x - CLOUD_WIDTH / 2) * 0.2)),
  );
}

/** They are painted on import. `boot.ts` imports this file early, while the rest of the game downloads. */
export const CLOUDS = { scattered: scatteredClouds(), bank: cloudBank() };
