import { HEIGHT, WIDTH } from "../../../src/sim/field.ts";
import { BAND_ROWS, paintBand } from "../../../src/view/terrain/band.ts";
import { Brush } from "../../../src/view/terrain/brush.ts";
import { Ground, RING_ROWS } from "../../../src/view/terrain/ground.ts";
import { PAINTERS } from "../../../src/view/terrain/landscapes.ts";
import { paintInPage } from "../../../src/view/terrain/orders.ts";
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

/** A worker that answers each order so many frames later. */
export const workerTaking =
  (frames) =>
  ({ scenery, bands }) => {
    const painted = bands.map((band) => paintBand(scenery, band));
    let waited = 0;
    return () => (++waited >= frames ? painted : undefined);
  };

function pictureOf(scroll, rowAt) {
  const pixels = new Uint32Array(WIDTH * HEIGHT);
  for (let row = 0; row < HEIGHT; row++) pixels.set(rowAt(Math.floor(scroll) + row), row * WIDTH);
  return pixels;
}

const rowOf = (pixels, row) => pixels.subarray(row * WIDTH, (row + 1) * WIDTH);

/** What the screen should show, from its bottom row up. */
export function truePicture(scenery, scroll) {
  const bands = [];
  return pictureOf(scroll, (y) => {
    const band = Math.floor(y / BAND_ROWS);
    bands[band] ??= paintBand(scenery, band);
    return rowOf(bands[band], BAND_ROWS - 1 - (y % BAND_ROWS));
  });
}

/** The terrain as the view drives it, with an array in place of the texture. */
export function createScreen(placeOrder = paintInPage) {
  const ring = new Uint32Array(RING_ROWS * WIDTH);
  const transition = new Transition(new Ground(placeOrder, (row, pixels) => ring.set(pixels, row * WIDTH)));
  const frame = (scenery, scroll, frameMs = 16) => transition.update(scenery, scroll, frameMs);
  const picture = () => pictureOf(transition.scroll, (y) => rowOf(ring, RING_ROWS - 1 - (y % RING_ROWS)));

  /** Holds the world still until the view would stop drawing. */
  function settle(scenery, scroll) {
    for (let frames = 0; frames < 500; frames++) {
      frame(scenery, scroll);
      if (transition.isSettled) return picture();
    }
    throw new Error("the clouds never parted");
  }

  return { transition, frame, picture, settle };
}

export const differences = (one, other) =>
  one.reduce((count, pixel, index) => count + (pixel !== other[index]), 0);
