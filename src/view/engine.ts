/** Starts Kaboom on a canvas, and sets up what draws beside it in its GL context. */
import kaboom, { type KaboomCtx, type KaboomOpt } from "kaboom";
import { HEIGHT, WIDTH } from "../sim/internal.ts";
import { loadAtlas } from "./atlas.ts";
import { attachBatch } from "./gl/attach-batch.ts";
import type { Batch } from "./gl/batch.ts";
import { createTerrain, type Terrain } from "./terrain/index.ts";
import { loadFonts } from "./text/fonts.ts";
import { cacheRunsIn } from "./text/run-cache.ts";

export interface Engine {
  k: KaboomCtx;
  gl: WebGLRenderingContext;
  batch: Batch;
  terrain: Terrain;
}

const CONTEXT_OPTIONS: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  // For `k.mask()`.
  stencil: true,
  preserveDrawingBuffer: true,
};

/** A canvas keeps the options of the first call, so calling this before Kaboom does overrides its costlier ones. */
function glOf(canvas: HTMLCanvasElement): WebGLRenderingContext {
  const gl = canvas.getContext("webgl", CONTEXT_OPTIONS);
  if (!gl) throw new Error("WebGL is not available");
  return gl;
}

export const isContextLost = (k: KaboomCtx): boolean => glOf(k.canvas).isContextLost();

/** Starts Kaboom on a new canvas, asleep. Throws when there is no WebGL. */
export function startKaboom(root: HTMLElement, options: KaboomOpt): KaboomCtx {
  const canvas = document.createElement("canvas");
  glOf(canvas);
  const k: KaboomCtx = kaboom({
    ...options,
    root,
    canvas,
    width: WIDTH,
    height: HEIGHT,
    pixelDensity: 1,
    background: [0, 0, 0, 1],
    font: "large",
    global: false,
    focus: false,
    // `k.debug.log()`, and F1 for the inspector.
    debug: import.meta.env.MODE === "development",
    loadingScreen: false,
    // src/audio suspends and resumes the context. Kaboom would resume it under a paused game.
    backgroundAudio: true,
  });
  k.setAsleep(true);
  // The menus keep the focus. Kaboom hears keys wherever it is.
  canvas.removeAttribute("tabindex");
  canvas.style.cssText = "display:block;width:100%;height:100%";
  return k;
}

export async function loadEngine(k: KaboomCtx, atlasImage: ImageData): Promise<Engine> {
  const gl = glOf(k.canvas);
  const atlas = await loadAtlas(k, atlasImage);
  loadFonts(k, atlas);
  cacheRunsIn(atlas);
  return { k, gl, batch: attachBatch(k, gl, atlas), terrain: createTerrain(k, gl) };
}

/** Kaboom quits at the end of a frame, so it must be awake for one more. */
export function stopKaboom(k: KaboomCtx): void {
  k.quit();
  k.setAsleep(false);
}
