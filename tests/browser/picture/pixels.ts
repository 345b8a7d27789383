import sharp from "sharp";
import { HEIGHT, WIDTH } from "../../../src/sim/field.ts";

export const PIXELS = WIDTH * HEIGHT;

const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
  byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
);

/** A PNG of the field as linear red, green and blue. A filter's several dots to a pixel blend, as they do in the eye. */
export async function toLight(png) {
  const { data, info } = await sharp(png).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const dots = info.width / WIDTH;
  const light = new Float32Array(PIXELS * 3);
  for (let y = 0, from = 0; y < info.height; y++) {
    for (let x = 0; x < info.width; x++) {
      const to = (Math.floor(y / dots) * WIDTH + Math.floor(x / dots)) * 3;
      for (let channel = 0; channel < 3; channel++)
        light[to + channel] += LINEAR[data[from++]] / (dots * dots);
    }
  }
  return light;
}

/** WCAG's relative luminance, which is all that is left of a pixel in greyscale. */
export const luminance = (light, pixel) =>
  0.2126 * light[pixel * 3] + 0.7152 * light[pixel * 3 + 1] + 0.0722 * light[pixel * 3 + 2];

/** Gives a function for the sum of `valueAt(pixel)` over any rectangle, by a summed-area table. */
export function summed(valueAt) {
  const stride = WIDTH + 1;
  const table = new Float64Array(stride * (HEIGHT + 1));
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0, row = 0; x < WIDTH; x++) {
      row += valueAt(y * WIDTH + x);
      table[(y + 1) * stride + x + 1] = table[y * stride + x + 1] + row;
    }
  }
  return (x, y, width, height) => {
    const [top, bottom] = [y * stride + x, (y + height) * stride + x];
    return table[bottom + width] - table[bottom] - table[top + width] + table[top];
  };
}
