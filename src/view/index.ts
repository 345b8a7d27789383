import type { KaboomCtx } from "kaboom";
import { language } from "../i18n/language.ts";
import { WIDTH } from "../sim/internal.ts";
import { isContextLost, loadEngine, startKaboom, stopKaboom } from "./engine.ts";
import { createLoop } from "./loop.ts";
import type { View, ViewHooks } from "./types.ts";

/** How often to ask for WebGL again after losing it, and how many refusals to take before giving up. */
const RETRY_MS = 500;
const MOST_REFUSALS = 10;

export interface KaboomView extends View {
  /** The running instance. A lost WebGL context brings a new one, with the same `audioCtx`. */
  readonly kaboom: KaboomCtx;
}

/** Starts Kaboom on a canvas in `host`, and plays whatever it is given. Rejects when there is no WebGL. */
export async function createView(
  host: HTMLElement,
  sheet: Promise<ImageData>,
  hooks: ViewHooks,
): Promise<KaboomView> {
  const atlasImage = await sheet;
  const loop = createLoop();
  let current = await start(hooks.audioCtx);
  host.append(current.canvas);

  async function start(audioCtx?: AudioContext): Promise<KaboomCtx> {
    const k = startKaboom(host, {
      audioCtx,
      getGamepads: hooks.getGamepads,
      shouldDraw: loop.shouldDraw,
      onError(error) {
        // Kaboom throws when the context is lost in the middle of a frame, which is not a crash.
        if (isContextLost(k)) return;
        loop.play(undefined);
        hooks.onError(error);
      },
    });
    try {
      loop.attach(await loadEngine(k, atlasImage));
    } catch (error) {
      stopKaboom(k);
      throw error;
    }
    k.canvas.addEventListener("webglcontextlost", () => {
      restartSoon();
      hooks.onContextLost();
    });
    return k;
  }

  /** Kaboom cannot use a restored context, and a browser need not restore one, so it starts again on a new canvas. */
  function restartSoon(refusals = 0): void {
    setTimeout(async () => {
      try {
        const k = await start(current.audioCtx);
        current.canvas.replaceWith(k.canvas);
        stopKaboom(current);
        current = k;
      } catch {
        if (refusals === MOST_REFUSALS) hooks.onContextRefused();
        else restartSoon(document.hidden ? 0 : refusals + 1);
      }
    }, RETRY_MS);
  }

  language.subscribe(loop.redraw);
  document.addEventListener("visibilitychange", loop.redraw);
  new ResizeObserver((entries) => {
    for (const { contentRect } of entries) loop.setScale((contentRect.width * devicePixelRatio) / WIDTH);
  }).observe(host);

  return {
    get kaboom(): KaboomCtx {
      return current;
    },
    play: loop.play,
    setDisplay: loop.setDisplay,
  };
}
