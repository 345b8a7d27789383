/**
 * Kaboom, kept to drawing. Left alone it redraws for ever, opens an AudioContext, polls gamepads and loads
 * pictures of its own, with no option against any of it. So whenever it runs it is lent inert globals.
 */
import kaboom, { type KaboomCtx } from "kaboom";
import { HEIGHT, WIDTH } from "../../sim/field.ts";

export interface Engine {
  k: KaboomCtx;
  gl: WebGLRenderingContext;
  /** Runs one Kaboom frame now, with `draw` as its content. What `draw` throws is thrown from here. */
  frame(draw: () => void): void;
}

const nothing = (): void => {};

class NoAudio {
  createGain = (): object => ({ connect: nothing });
  createBuffer = nothing;
  decodeAudioData = async (): Promise<void> => {};
  suspend = nothing;
}

function lend<Result>(owner: object, standIns: Record<string, unknown>, action: () => Result): Result {
  const originals = Object.keys(standIns).map((name) => [name, Reflect.get(owner, name)] as const);
  for (const [name] of originals) Reflect.set(owner, name, standIns[name]);
  try {
    return action();
  } finally {
    for (const [name, original] of originals) Reflect.set(owner, name, original);
  }
}

export function startEngine(canvas: HTMLCanvasElement): Engine {
  // A canvas keeps the first context asked of it, so these options stand in place of Kaboom's dearer ones.
  const options: WebGLContextAttributes = {
    alpha: false,
    antialias: false,
    depth: false,
    preserveDrawingBuffer: true,
  };
  const gl = canvas.getContext("webgl", options);
  if (!gl) throw new Error("WebGL is not available");

  // Kaboom's first request is for its game loop. Any later one is for that again, or for its blue error screen.
  let loop: FrameRequestCallback | undefined;
  const noFrames = {
    requestAnimationFrame(callback: FrameRequestCallback): void {
      loop ??= callback;
    },
  };
  const noGamepads = { getGamepads: (): Gamepad[] => [] };
  const noEvents = { addEventListener: nothing };
  const k = lend(window, { ...noFrames, ...noEvents, AudioContext: NoAudio, Image: class {} }, () =>
    lend(document, noEvents, () =>
      kaboom({
        canvas,
        root: document.createElement("div"),
        width: WIDTH,
        height: HEIGHT,
        pixelDensity: 1,
        background: [0, 0, 0, 1],
        global: false,
        focus: false,
        debug: false,
        loadingScreen: false,
      }),
    ),
  );
  canvas.removeAttribute("tabindex");
  canvas.style.cssText = "display:block;width:100%;height:100%;pointer-events:none";

  let content = nothing;
  let failures: unknown[] = [];
  let frames = 0;
  k.onLoading(nothing);
  k.onDraw(() => {
    try {
      content();
    } catch (error) {
      failures.push(error);
    }
  });

  function frame(draw: () => void): void {
    content = draw;
    failures = [];
    // Kaboom skips a frame unless its time has moved on. Nothing here reads that time.
    lend(window, noFrames, () => lend(navigator, noGamepads, () => loop?.(++frames * 16)));
    if (failures.length > 0) throw failures[0];
  }
  // Kaboom spends its first frame on the loading screen.
  frame(nothing);

  // Our shaders premultiply. Kaboom sets its blending only once, and its last pass is opaque either way.
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  return { k, gl, frame };
}
