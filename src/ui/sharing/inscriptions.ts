/** A picture's text in the page's own fonts, which can write any language. */
import { best } from "../../sim/internal.ts";
import { rgbOf } from "../kit/pixels.ts";

/** The side of one of a picture's large pixels. All that an easel is given is in large pixels. */
export const ZOOM = 4;

/** Where a line of text goes. It is made smaller than `zoom` if it would not fit in `room`. */
export interface Setting {
  left: number;
  baseline: number;
  room: number;
  zoom?: number;
  isCentred?: boolean;
  /** There is room above it for half of a long translation. */
  mayWrap?: boolean;
}

export interface Inscription extends Setting {
  text: string;
  colour: number;
}

/** Tiny5's em, and the distance from one row to the next, in its own pixels. */
const EM = 8;
const PITCH = 10;
/** The scales at which an alphabet's capitals and Chinese are about as tall as the atlas's letters, and that of two rows. */
const SCALES = { alphabet: 5, chinese: 4, wrapped: 3 };

const CHINESE = /\p{Script=Han}/u;
/** A row may end at a space, or before a Chinese character and any mark that opens on it. */
const BREAKS = / |[\p{Ps}\p{Pi}]?\p{Script=Han}/gu;

/** Its rows, and the largest whole scale at which they fit. `widthOf` measures a text at a scale of 1. */
export function layOut(
  { text, room, zoom = 1, mayWrap }: Inscription,
  widthOf: (text: string) => number,
): { rows: string[]; scale: number } {
  const fitting = (rows: string[]): number => (room * ZOOM) / Math.max(...rows.map(widthOf));
  const halves = [...text.matchAll(BREAKS)].map(({ index }) => [
    text.slice(0, index),
    text.slice(index).trim(),
  ]);
  const wrapped = mayWrap && fitting([text]) < SCALES.wrapped ? best(halves, fitting) : undefined;
  const rows = wrapped ?? [text];
  const most = SCALES[wrapped ? "wrapped" : CHINESE.test(text) ? "chinese" : "alphabet"] * zoom;
  return { rows, scale: Math.max(1, Math.floor(Math.min(most, fitting(rows)))) };
}

const fontAt = (scale: number): string =>
  `${EM * scale}px ${getComputedStyle(document.documentElement).fontFamily}`;

/** A canvas does not wait for a font, as the page does. One that fails leaves the text to the next. */
export const loadFontsFor = (inscriptions: Inscription[]): Promise<unknown> =>
  Promise.allSettled(inscriptions.map(({ text }) => document.fonts.load(fontAt(1), text)));

export function inscribe(context: CanvasRenderingContext2D, inscription: Inscription): void {
  const { colour, left, baseline, room, isCentred } = inscription;
  const widthOf = (text: string): number => context.measureText(text).width;
  context.font = fontAt(1);
  const { rows, scale } = layOut(inscription, widthOf);
  context.font = fontAt(scale);
  context.fillStyle = `rgb(${rgbOf(colour)})`;
  rows.toReversed().forEach((row, above) => {
    const indent = isCentred ? Math.round((room * ZOOM - widthOf(row)) / 2) : 0;
    context.fillText(row, left * ZOOM + indent, baseline * ZOOM - above * PITCH * scale);
  });
}
