/** Stacks a model's layers, lets each shade the one below, and snaps the result to the palette. */
import { BRIGHTEST, CLEAR, type Ramp, tone } from "../palette.ts";
import type { Layer, Model } from "./layers.ts";
import { around, cropped, draw, grown, outlined, type Picture, union } from "./picture.ts";
import { type Attitude, rasterise, UNCOVERED } from "./rasterise.ts";

export type { Attitude };

const NO_LAYER = -1;

/** The model without its outline. */
export function renderBare(model: Model, attitude: Attitude = {}): Picture {
  const rasters = model.map((layer) => rasterise(layer, attitude));
  const frame = grown(union([around(0), ...rasters.map(({ box }) => box)]), 1);
  const width = frame.right - frame.left + 1;
  const indexOf = (x: number, y: number): number => (y - frame.top) * width + x - frame.left;
  const size = indexOf(frame.right, frame.bottom) + 1;
  /** For each pixel: the layer that put it there, counted from the bottom, and its ramp and tone. */
  const orders = new Int16Array(size).fill(NO_LAYER);
  const ramps = new Array<Ramp | undefined>(size).fill(undefined);
  const levels = new Float32Array(size);

  rasters.forEach(({ box, light }, order) => {
    const { kind, ramp, tone: added } = model[order] as Layer;
    for (let y = box.top, pixel = 0; y <= box.bottom; y++) {
      for (let x = box.left; x <= box.right; x++) {
        const lit = light[pixel++] as number;
        if (lit === UNCOVERED) continue;
        const index = indexOf(x, y);
        ramps[index] = ramp ?? ramps[index];
        levels[index] = added + (kind === "coat" ? (levels[index] as number) : lit);
        if (kind !== "coat") orders[index] = kind === "gap" ? NO_LAYER : order;
      }
    }
  });

  const castsShadow = model.map(({ kind, lift = 0 }) => kind === "solid" && lift >= 0);
  const overhangs = (index: number, order: number): boolean =>
    (orders[index] as number) > order && (castsShadow[orders[index] as number] as boolean);

  return cropped(
    draw(frame, (x, y) => {
      const index = indexOf(x, y);
      const order = orders[index] as number;
      if (order === NO_LAYER) return CLEAR;
      const level = Math.max(0, Math.min(BRIGHTEST, levels[index] as number));
      const shadowed =
        model[order]?.kind !== "lamp" && (overhangs(index - 1, order) || overhangs(index - width, order));
      return tone(
        ramps[index] as Ramp,
        shadowed ? Math.min(level, Math.max(1, level - (attitude.relief ?? 1))) : level,
      );
    }),
  );
}

export const render = (model: Model, attitude?: Attitude): Picture => outlined(renderBare(model, attitude));
