/** Text that the atlas has no glyphs for, set by the browser: in the language's pixel font, or else in the system's. */
import { computed } from "@preact/signals";
import { SPARE_SHELF_PX } from "../../../sprites/layout.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { language } from "../../i18n/language.ts";
import { CJK_FAMILY, CJK_GRID } from "../../i18n/typefaces.ts";
import { BARE, type Font } from "./fonts.ts";

/** One Chinese character, or a stretch of a script whose letters join. */
export interface Run {
  text: string;
  font: Font;
  /** As CSS names it, and what to multiply its size by. */
  typeface: string;
  zoom: number;
  /** In px. Its picture has one more on each side, for the outline. */
  width: number;
  ascent: number;
  descent: number;
  /** Where it was last painted in the atlas, and how many shelves had been filled before then. */
  frame?: Frame;
  shelf: number;
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const MOST_DESCENT = 8;
const MOST_ASCENT = SPARE_SHELF_PX - MOST_DESCENT - 3;
/** The large font's polished metal, from the top down. */
const SHEEN = ["#fff", "#fff", "#fff", "#9db0d0", "#d0def2", "#fff"];

let shared: CanvasRenderingContext2D | undefined;

function penWith(typeface: string): CanvasRenderingContext2D {
  // The option keeps the canvas off the GPU, which it would otherwise wait for.
  shared ??= document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  shared.font = typeface;
  return shared;
}

function measure(font: Font, text: string): Run {
  const { scale } = font;
  const run = { text, font, shelf: Number.NEGATIVE_INFINITY };
  const pixels = `${CJK_GRID.size}px "${CJK_FAMILY}", sans-serif`;
  const { width } = penWith(pixels).measureText(text);
  const isInPixelFont = width !== penWith(`${CJK_GRID.size}px sans-serif`).measureText(text).width;
  if (isInPixelFont) {
    const zoom = scale / CJK_GRID.pixel;
    return {
      ...run,
      typeface: pixels,
      zoom,
      width: Math.round(width * zoom),
      ascent: 8 * scale,
      descent: scale,
    };
  }
  const typeface = scale > 1 ? "bold 16px sans-serif" : "10px sans-serif";
  const size = penWith(typeface).measureText(text);
  return {
    ...run,
    typeface,
    zoom: 1,
    width: Math.ceil(size.width) + 1,
    ascent: Math.min(MOST_ASCENT, Math.ceil(size.actualBoundingBoxAscent)),
    descent: Math.min(MOST_DESCENT, Math.ceil(size.actualBoundingBoxDescent)),
  };
}

/** Another language brings other fonts, so everything is measured again. */
const known = computed(() => ({ language: language.value, runs: new Map<string, Run>() }));

export function runOf(font: Font, text: string): Run {
  const { runs } = known.value;
  const key = `${font === BARE ? 0 : font.scale}${text}`;
  const run = runs.get(key) ?? measure(font, text);
  runs.set(key, run);
  return run;
}

/** Paints a run in its font's style, on a canvas that the next call uses again. */
export function paintRun({
  text,
  font,
  typeface,
  zoom,
  width,
  ascent,
  descent,
}: Run): CanvasRenderingContext2D {
  const height = Math.max(1, ascent + descent) + 2;
  Object.assign(penWith(typeface).canvas, { width: width + 2, height });
  const pen = penWith(typeface);
  pen.direction = RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
  pen.textAlign = "left";
  // Hinting would move a pixel font off its grid.
  pen.textRendering = zoom === 1 ? "auto" : "geometricPrecision";
  const write = (x: number, y: number): void => {
    pen.setTransform(zoom, 0, 0, zoom, 1 + x, 1 + ascent + y);
    pen.fillText(text, 0, 0);
  };
  if (font !== BARE) {
    for (const step of [-1, 1]) {
      write(step, 0);
      write(0, step);
    }
    // An emoji has colours of its own, which its outline must lose.
    pen.resetTransform();
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = "#0c0c18";
    pen.fillRect(0, 0, width + 2, height);
    pen.globalCompositeOperation = "source-over";
  }
  const metal = pen.createLinearGradient(0, -ascent / zoom, 0, descent / zoom);
  for (const [index, colour] of SHEEN.entries()) metal.addColorStop(index / (SHEEN.length - 1), colour);
  pen.fillStyle = font.scale > 1 ? metal : "#fff";
  write(0, 0);
  return pen;
}
