/** Finds the pixels that one layer covers, and how it is lit from the top left at each. */
import type { Layer } from "./layers.ts";
import { type Box, grown, union } from "./picture.ts";

export interface Attitude {
  /** Radians clockwise from how the model is written. */
  turn?: number;
  /** Radians; positive dips the wing on the screen's right. */
  roll?: number;
  scale?: number;
  /** How many tones darker the shadow of one layer on another is. Large models can take more than 1. */
  relief?: number;
}

export interface Raster {
  box: Box;
  /** For each pixel of the box, row by row: the tones that the light adds, or `UNCOVERED`. */
  light: Int8Array;
}

export const UNCOVERED = -1;

const LIGHT = { x: -0.5, y: -0.6, z: 0.62 };
/** The light that a surface needs for each tone above the darkest. A flat one gets tone 3. */
const TONE_STEPS = [-0.3, 0.08, 0.42, 0.76, 0.965];
/** The light that the raised wing gains and the dipped one loses, for each radian of roll. */
const BANK_LIGHT = 0.48;
/** How much longer the raised wing looks than the dipped one, for each px from the centre. */
const PERSPECTIVE = 0.012;

/** The pixels that a layer can touch. */
function reach({ shape: { box }, lone }: Layer, { turn = 0, roll = 0, scale = 1 }: Attitude): Box {
  const [sin, cos] = [Math.sin(turn) * scale, Math.cos(turn) * scale];
  const corners = [lone ? box.left : -box.right, box.right].flatMap((x) =>
    [box.top, box.bottom].map((y) => {
      const [left, top] = [Math.round(x * cos - y * sin), Math.round(x * sin + y * cos)];
      return { left, top, right: left, bottom: top };
    }),
  );
  return grown(union(corners), roll ? 3 : 1);
}

/** How far inside the layer a point of the screen lies, in px. */
function depthOnScreen(
  { shape, lone, lift = 0 }: Layer,
  { turn = 0, roll = 0, scale = 1 }: Attitude,
): (x: number, y: number, clipped?: boolean) => number {
  const [sin, cos] = [Math.sin(turn) / scale, Math.cos(turn) / scale];
  const [lean, squeeze] = [Math.sin(roll), Math.cos(roll)];
  return (x, y, clipped) => {
    const flat = x * cos + y * sin - Math.max(0, lift) * lean;
    const signed = (flat / squeeze) * (1 + PERSPECTIVE * lean * flat);
    const across = lone ? signed : Math.abs(signed);
    return clipped && across < shape.box.left ? 0 : shape.depth(across, y * cos - x * sin);
  };
}

function toneOfSlope(slopeX: number, slopeY: number, banking: number): number {
  const facing = LIGHT.x * slopeX + LIGHT.y * slopeY + LIGHT.z;
  const light = facing / Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1) + banking;
  let tone = 0;
  while (light > (TONE_STEPS[tone] ?? Infinity)) tone++;
  return tone;
}

function trace(layer: Layer, attitude: Attitude): Raster {
  const { turn = 0, roll = 0, scale = 1 } = attitude;
  const { profile, lone } = layer;
  const box = reach(layer, attitude);
  const width = box.right - box.left + 1;
  const light = new Int8Array(width * (box.bottom - box.top + 1)).fill(UNCOVERED);
  const depth = depthOnScreen(layer, attitude);
  const height = (x: number, y: number): number => (profile?.(Math.max(0, depth(x, y))) ?? 0) * scale;
  // A level layer's left half is its right half with the slope reversed, so only the right is traced.
  const mirrored = !lone && turn === 0 && roll === 0;

  for (let y = box.top; y <= box.bottom; y++) {
    const centre = (y - box.top) * width - box.left;
    for (let x = mirrored ? 0 : box.left; x <= box.right; x++) {
      if (depth(x, y, true) <= 0) continue;
      const slopeX = profile ? height(x - 0.5, y) - height(x + 0.5, y) : 0;
      const slopeY = profile ? height(x, y - 0.5) - height(x, y + 0.5) : 0;
      const banking = -BANK_LIGHT * roll * Math.max(-1, Math.min(1, x / 5));
      light[centre + x] = profile ? toneOfSlope(slopeX, slopeY, banking) : 0;
      if (mirrored && -x >= box.left) light[centre - x] = profile ? toneOfSlope(-slopeX, slopeY, 0) : 0;
    }
  }
  return { box, light };
}

/** A boss's frames share most of their layers, and all are level. */
const levelRasters = new WeakMap<Layer, Raster>();

export function rasterise(layer: Layer, attitude: Attitude): Raster {
  if (attitude.turn || attitude.roll || attitude.scale) return trace(layer, attitude);
  const raster = levelRasters.get(layer) ?? trace(layer, attitude);
  levelRasters.set(layer, raster);
  return raster;
}
