/** Paints and lights a band of the ground. It depends on nothing but what it is given, so a worker can do it. */
import { clamp, WIDTH, type World } from "../../sim/terrain.ts";
import { Brush, SHADOW } from "./brush.ts";
import { PAINTERS } from "./landscapes.ts";
import { AIR, PALETTE, TOP_TONE } from "./palette.ts";
import { dither } from "./patterns.ts";

/** Band 0 is the lowest so many rows of a stage. */
export const BAND_ROWS = 32;

/** Tones gained for each px that the ground rises towards the bottom right, and the most that a slope can add or take. */
const RELIEF = 1.1;
const STEEPEST = 2;
const SHADOW_TONES = 2;

export type Scenery = Pick<World, "landscape" | "sites"> & Partial<Pick<World, "landmarks">>;

/** A band's rows as RGBA, from the top down, as a texture's run. */
export type Pixels = Uint32Array<ArrayBuffer>;

/** A band's own rows from the bottom up, and those above it that may shade it. */
const relief = Array.from({ length: BAND_ROWS + SHADOW }, () => new Brush());
const shadowLine = new Float32Array(WIDTH);

export function paintBand({ landscape, sites, landmarks }: Scenery, band: number): Pixels {
  relief.forEach((brush, row) => {
    brush.begin(band * BAND_ROWS + row, sites, landmarks);
    PAINTERS[landscape](brush);
  });
  const pixels = new Uint32Array(BAND_ROWS * WIDTH);
  for (let row = 0; row < BAND_ROWS; row++) light(row, pixels.subarray((BAND_ROWS - 1 - row) * WIDTH));
  return pixels;
}

/** The sun is at the top left, and a shadow is as long as its caster is tall. */
function light(row: number, pixels: Pixels): void {
  const { y, ramps, tones, heights, motions } = relief[row] as Brush;
  shadowLine.fill(0);
  for (let step = 1; step <= SHADOW; step++) {
    const casters = (relief[row + step] as Brush).heights;
    for (let x = step; x < casters.length; x++) {
      const top = (casters[x - step] as number) - step;
      if (top > (shadowLine[x] as number)) shadowLine[x] = top;
    }
  }
  const above = (relief[row + 1] as Brush).heights;
  for (let x = 0; x < WIDTH; x++) {
    const height = heights[x] as number;
    const slope = clamp((height - (above[x && x - 1] as number)) * RELIEF, -STEEPEST, STEEPEST);
    const sun = (shadowLine[x] as number) > height + 0.4 ? -SHADOW_TONES : slope;
    const tone = clamp(dither((tones[x] as number) + sun, x, y), 0, TOP_TONE);
    const ramp = ramps[x] as number;
    pixels[x] = ramp === AIR ? 0 : (PALETTE[ramp + tone] as number) | ((motions[x] as number) << 24);
  }
}
