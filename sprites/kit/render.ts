/** Lights a model from the top left and snaps it to the palette. */
import { BRIGHTEST, CLEAR, type Ramp, tone } from "../palette.ts";
import type { Layer, Model } from "./layers.ts";
import { around, type Box, cropped, draw, grown, outlined, type Picture, union } from "./picture.ts";

export interface Attitude {
  /** Radians clockwise from how the model is written. */
  turn?: number;
  /** Radians; positive dips the wing on the screen's right. */
  roll?: number;
  scale?: number;
  /** How many tones darker the shadow of one layer on another is. Large models can take more than 1. */
  relief?: number;
}

interface Texel {
  ramp: Ramp;
  level: number;
  /** The layer that put it there, counted from the bottom. */
  order: number;
  layer: Layer;
}

const LIGHT = { x: -0.5, y: -0.6, z: 0.62 };
/** The light that a surface needs for each tone above the darkest. A flat one gets tone 3. */
const TONE_STEPS = [-0.3, 0.08, 0.42, 0.76, 0.965];
/** The light that the raised wing gains and the dipped one loses, for each radian of roll. */
const BANK_LIGHT = 0.48;
/** How much longer the raised wing looks than the dipped one, for each px from the centre. */
const PERSPECTIVE = 0.012;

/** Maps the screen's pixels on to a layer's own plane. */
type Projection = (x: number, y: number) => [x: number, y: number];

function projection({ lone, lift = 0 }: Layer, { turn = 0, roll = 0, scale = 1 }: Attitude): Projection {
  const [sin, cos] = [Math.sin(turn) / scale, Math.cos(turn) / scale];
  const [lean, squeeze] = [Math.sin(roll), Math.cos(roll)];
  return (x, y) => {
    const flat = x * cos + y * sin - Math.max(0, lift) * lean;
    const across = (flat / squeeze) * (1 + PERSPECTIVE * lean * flat);
    return [lone ? across : Math.abs(across), y * cos - x * sin];
  };
}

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

/** A solid's tone at a pixel, from the slope between the pixel's edges. */
function lit(
  { shape, profile }: Layer,
  project: Projection,
  x: number,
  y: number,
  attitude: Attitude,
): number {
  const height = (atX: number, atY: number): number =>
    (profile?.(Math.max(0, shape.depth(...project(atX, atY)))) ?? 0) * (attitude.scale ?? 1);
  const roll = attitude.roll ?? 0;
  const slopeX = height(x - 0.5, y) - height(x + 0.5, y);
  const slopeY = height(x, y - 0.5) - height(x, y + 0.5);
  const banking = -BANK_LIGHT * roll * Math.max(-1, Math.min(1, x / 5));
  const light = (LIGHT.x * slopeX + LIGHT.y * slopeY + LIGHT.z) / Math.hypot(slopeX, slopeY, 1) + banking;
  return TONE_STEPS.filter((step) => light > step).length;
}

/** The model without its outline. */
export function renderBare(model: Model, attitude: Attitude = {}): Picture {
  const frame = grown(union([around(0), ...model.map((layer) => reach(layer, attitude))]), 1);
  const width = frame.right - frame.left + 1;
  const indexOf = (x: number, y: number): number => (y - frame.top) * width + x - frame.left;
  const texels = new Array<Texel | undefined>(indexOf(frame.right, frame.bottom) + 1).fill(undefined);

  model.forEach((layer, order) => {
    const { kind, shape, ramp } = layer;
    const project = projection(layer, attitude);
    const { left, top, right, bottom } = reach(layer, attitude);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const [across, down] = project(x, y);
        if (across < shape.box.left || shape.depth(across, down) <= 0) continue;
        const index = indexOf(x, y);
        const below = texels[index];
        if (kind === "gap") texels[index] = undefined;
        else if (kind === "coat") {
          if (below) texels[index] = { ...below, ramp: ramp ?? below.ramp, level: below.level + layer.tone };
        } else if (ramp) {
          const level = layer.tone + (kind === "solid" ? lit(layer, project, x, y, attitude) : 0);
          texels[index] = { ramp, level, order, layer };
        }
      }
    }
  });

  return cropped(
    draw(frame, (x, y) => {
      const texel = texels[indexOf(x, y)];
      if (!texel) return CLEAR;
      const level = Math.max(0, Math.min(BRIGHTEST, texel.level));
      const shadowed =
        overhangs(texels[indexOf(x - 1, y)], texel) || overhangs(texels[indexOf(x, y - 1)], texel);
      return tone(
        texel.ramp,
        shadowed ? Math.min(level, Math.max(1, level - (attitude.relief ?? 1))) : level,
      );
    }),
  );
}

/** Whether a neighbour on the lit side belongs to a higher solid, and so casts a shadow. */
const overhangs = (neighbour: Texel | undefined, { order, layer }: Texel): boolean =>
  neighbour?.layer.kind === "solid" &&
  neighbour.order > order &&
  (neighbour.layer.lift ?? 0) >= 0 &&
  layer.kind !== "lamp";

export const render = (model: Model, attitude?: Attitude): Picture => outlined(renderBare(model, attitude));
