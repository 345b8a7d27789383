/**
 * Drawing on plain pixels. Nothing may be read back from a canvas: a browser that resists fingerprinting
 * answers with noise.
 */
import type { Frame } from "../../../sprites/sprite.ts";
import { lerp } from "../../sim/internal.ts";

export type Rgb = readonly [red: number, green: number, blue: number];

export const rgbOf = (colour: number): Rgb => [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];

/** A copy of one frame of the atlas. */
export function cutOut(atlas: ImageData, [x, y, width, height]: Frame): ImageData {
  const image = new ImageData(width, height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((y + row) * atlas.width + x);
    image.data.set(atlas.data.subarray(start, start + 4 * width), 4 * row * width);
  }
  return image;
}

/** Replaces an image's colours with shades of one, as the `recolour` paint does on the field. */
export function recolour({ data }: ImageData, colour: number): void {
  for (let at = 0; at < data.length; at += 4) {
    const light = (Math.max(...data.subarray(at, at + 3)) + (data[at + 1] as number)) / 255;
    const shade = (channel: number): number =>
      lerp(channel * Math.min(light, 1), 255, Math.max(light - 1.3, 0));
    data.set(rgbOf(colour).map(shade), at);
  }
}

/** Fills as much of a rectangle as lies inside the image. */
export function fill(image: ImageData, rgb: Rgb, x: number, y: number, width: number, height: number): void {
  const pixels = new Uint32Array(image.data.buffer);
  const [pixel = 0] = new Uint32Array(Uint8Array.of(...rgb, 255).buffer);
  const [left, right] = [Math.max(x, 0), Math.min(x + width, image.width)];
  for (let row = Math.max(y, 0); row < Math.min(y + height, image.height); row++)
    pixels.fill(pixel, row * image.width + left, row * image.width + Math.max(left, right));
}

/** Draws a sprite with its top left corner at `x`, `y` and each pixel as a square of side `scale`, all in `rgb` if given. */
export function stamp(
  image: ImageData,
  sprite: ImageData,
  x: number,
  y: number,
  scale: number,
  rgb?: Rgb,
): void {
  for (let at = 0; at < sprite.width * sprite.height; at++) {
    const [red = 0, green = 0, blue = 0, alpha] = sprite.data.subarray(4 * at, 4 * at + 4);
    const [column, row] = [at % sprite.width, Math.floor(at / sprite.width)];
    if (alpha) fill(image, rgb ?? [red, green, blue], x + column * scale, y + row * scale, scale, scale);
  }
}
