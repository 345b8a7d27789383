import { HEIGHT, WIDTH } from "../../../src/sim/field.ts";
import { Brush } from "../../../src/view/terrain/brush.ts";
import { RING_ROWS, slotOf } from "../../../src/view/terrain/ground.ts";
import { PAINTERS } from "../../../src/view/terrain/landscapes.ts";
import * as palette from "../../../src/view/terrain/palette.ts";
import { Transition } from "../../../src/view/terrain/transition.ts";

const WATERS = [
  palette.SEA,
  palette.FOAM,
  palette.RIVER,
  palette.BLACK_WATER,
  palette.REFLECTION,
  palette.AURORA,
];

export function paintRow({ landscape, sites, landmarks }, y) {
  const brush = new Brush();
  brush.begin(y, sites, landmarks);
  PAINTERS[landscape](brush);
  return { ramps: brush.ramps, tones: brush.tones, heights: brush.heights };
}

/** What each pixel of one row is made of. */
export const groundOf = (scenery, y) =>
  Array.from(paintRow(scenery, y).ramps, (ramp) =>
    ramp === palette.AIR ? "air" : WATERS.includes(ramp) ? "water" : "land",
  );

/** The terrain as the view drives it, with an array in place of the texture. */
export function createScreen() {
  const transition = new Transition();
  const ring = new Uint32Array(RING_ROWS * WIDTH);

  /** Runs one frame, and returns the slots that it wrote. */
  function frame(scenery, scroll, frameMs = 16) {
    const slots = [];
    transition.update(scenery, scroll, frameMs, (slot) => {
      ring.set(transition.ground.pixels, slot * WIDTH);
      slots.push(slot);
    });
    return slots;
  }

  function picture() {
    const pixels = new Uint32Array(WIDTH * HEIGHT);
    for (let row = 0; row < HEIGHT; row++) {
      const start = slotOf(Math.floor(transition.scroll) + row) * WIDTH;
      pixels.set(ring.subarray(start, start + WIDTH), row * WIDTH);
    }
    return pixels;
  }

  /** Holds the world still until the clouds have parted. */
  function settle(scenery, scroll) {
    for (let frames = 0; frames < 300; frames++) {
      frame(scenery, scroll);
      if (transition.cover === 0) return picture();
    }
    throw new Error("the clouds never parted");
  }

  return { transition, frame, picture, settle };
}

export const differences = (one, other) =>
  one.reduce((count, pixel, index) => count + (pixel !== other[index]), 0);
