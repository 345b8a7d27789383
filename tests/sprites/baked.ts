/** The atlas as the page gets it: composed from the pictures, and each frame read back through the table. */
import { convertIndexedToRgb, decode } from "fast-png";
import { pack } from "../../sprites/bake/pack.ts";
import { ATLAS_WIDTH, layOut } from "../../sprites/layout.ts";
import { compose } from "../../sprites/page/compose.ts";
import { ROSTER } from "../../sprites/roster.ts";
import { FLIP_X, FLIP_Y, SWAP } from "../../sprites/sprite.ts";

const entries = pack(ROSTER);
export const sprites = layOut(entries);

function imageOf(data, width, channels) {
  const at = (x, y) => {
    const start = (y * width + x) * channels;
    const red = data[start];
    const green = data[start + 1];
    const blue = data[start + 2];
    const alpha = channels === 4 ? data[start + 3] : 255;
    return { red, green, blue, alpha, lightness: (0.3 * red + 0.59 * green + 0.11 * blue) / 255 };
  };
  return { width, height: data.length / channels / width, at };
}

export function open(file) {
  const png = decode(file);
  return imageOf(convertIndexedToRgb(png), png.width, png.palette[0].length);
}

const pictures = Object.fromEntries(Object.entries(ROSTER).map(([name, art]) => [name, art.pictures]));
export const atlas = imageOf(compose(entries, pictures), ATLAS_WIDTH, 4);

/** A frame's painted pixels, placed from its centre as on screen. */
export function pixelsOf([left, top, width, height, centreX, centreY, flips]) {
  const pixels = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = flips & FLIP_X ? width - 1 - x : x;
      const down = flips & FLIP_Y ? height - 1 - y : y;
      const { red, green, blue, alpha, lightness } =
        flips & SWAP ? atlas.at(left + down, top + across) : atlas.at(left + across, top + down);
      if (alpha) pixels.push({ x: x - centreX, y: y - centreY, red, green, blue, alpha, lightness });
    }
  }
  return pixels;
}

export const pixelAt = (pixels, x, y) => pixels.find((pixel) => pixel.x === x && pixel.y === y);

/** The frame that is level and nose down. */
export const portraitOf = ({ pose, frames }) =>
  frames[Math.floor(frames.length * { headings: 1 / 4, banks: 1 / 2, sequence: 0 }[pose])];
