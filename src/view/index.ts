import { loadAtlas } from "./atlas.ts";
import { createEffects } from "./effects/effects.ts";
import { createJolts } from "./effects/jolts.ts";
import { witness } from "./effects/witness.ts";
import { createPlayback } from "./playback.ts";
import { createRenderer, type Renderer } from "./renderer.ts";
import type { Look, Show, View, ViewHooks } from "./types.ts";

/** How often to ask for WebGL again after losing it, and how many refusals a player should have to sit through. */
const RETRY_MS = 500;
const MOST_REFUSALS = 10;

/** Puts a canvas in `host`, and plays on it whatever it is given to show. Rejects when there is no WebGL. */
export async function createView(host: HTMLElement, hooks: ViewHooks): Promise<View> {
  const atlas = await loadAtlas();
  const jolts = createJolts();
  let effects = createEffects(jolts);
  const playback = createPlayback({
    startAfresh() {
      effects = createEffects(jolts);
      jolts.settle();
    },
    witness: (world) => witness(effects, world),
  });
  let show: Show | undefined;
  let look: Look = { filter: "clean", calm: false, highContrast: false };
  /** Whether the picture needs drawing again even though the world stands still. */
  let stale = true;
  let drewHud = false;
  let request = 0;
  let renderer = mount();

  function mount(old?: HTMLCanvasElement): Renderer {
    const canvas = document.createElement("canvas");
    const mounted = createRenderer(canvas, atlas);
    canvas.addEventListener("webglcontextlost", () => {
      replaceSoon(canvas);
      hooks.onContextLost();
    });
    if (old) old.replaceWith(canvas);
    else host.append(canvas);
    return mounted;
  }

  /** Kaboom cannot take up a restored context, and a browser need not restore one, so the canvas is replaced. */
  function replaceSoon(lost: HTMLCanvasElement, refusals = 0): void {
    setTimeout(() => {
      try {
        renderer = mount(lost);
        redraw();
      } catch {
        if (refusals === MOST_REFUSALS) hooks.onContextRefused();
        else replaceSoon(lost, document.hidden ? 0 : refusals + 1);
      }
    }, RETRY_MS);
  }

  function draw(playing: Show, nowMs: number): void {
    // Nobody can fly what they cannot see, so time stands still too.
    if (renderer.isLost()) return;
    const { hud } = playing;
    if (!playback.play(playing, nowMs) && !stale && hud === drewHud) return;
    drewHud = hud;
    const moment = playback.moment(playing);
    const time = effects.now - moment.lag;
    renderer.draw({ ...moment, effects, time, look, hud }, jolts.at(nowMs, look.calm || playing.speed === 0));
    stale = !renderer.isSettled();
    playing.drawn?.(moment);
  }

  function redraw(): void {
    stale = true;
    if (show) request ||= requestAnimationFrame(onFrame);
  }

  function onFrame(nowMs: number): void {
    request = document.hidden || (show?.asleep && !stale) ? 0 : requestAnimationFrame(onFrame);
    try {
      if (show && request) draw(show, nowMs);
    } catch (error) {
      // Kaboom throws when the context goes in the middle of a frame, which is no fault in the game.
      if (renderer.isLost()) return;
      cancelAnimationFrame(request);
      request = 0;
      show = undefined;
      hooks.onError(error);
    }
  }

  document.addEventListener("visibilitychange", redraw);

  return {
    show(next) {
      show = next;
      redraw();
    },
    setLook(next) {
      look = { ...next };
      redraw();
    },
  };
}
