import { loadAtlas } from "./atlas.ts";
import { createEffects } from "./effects/effects.ts";
import { createJolts } from "./effects/jolts.ts";
import { witness } from "./effects/witness.ts";
import { createPlayback } from "./playback.ts";
import { createRenderer, type Renderer } from "./renderer.ts";
import type { Look, Show, View, ViewHooks } from "./types.ts";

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
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks the browser to say when WebGL works again. Kaboom cannot reuse a context, so a new one is made.
      event.preventDefault();
      hooks.onContextLost();
    });
    canvas.addEventListener("webglcontextrestored", () =>
      guarded(() => {
        renderer = mount(canvas);
        stale = true;
      }),
    );
    if (old) old.replaceWith(canvas);
    else host.append(canvas);
    return mounted;
  }

  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      cancelAnimationFrame(request);
      request = 0;
      hooks.onError(error);
    }
  }

  function draw(playing: Show, nowMs: number): void {
    // Nobody can fly what they cannot see, so time stands still too.
    if (document.hidden || renderer.isLost()) return;
    const { hud } = playing;
    if (!playback.play(playing, nowMs) && !stale && hud === drewHud) return;
    drewHud = hud;
    const moment = playback.moment(playing);
    const time = effects.now - moment.lag;
    renderer.draw({ ...moment, effects, time, look, hud }, jolts.at(nowMs, look.calm || playing.speed === 0));
    stale = !renderer.isSettled();
    playing.drawn?.();
  }

  function onFrame(nowMs: number): void {
    request = requestAnimationFrame(onFrame);
    guarded(() => show && draw(show, nowMs));
  }

  return {
    show(next) {
      show = next;
      stale = true;
      request ||= requestAnimationFrame(onFrame);
    },
    setLook(next) {
      look = { ...next };
      stale = true;
    },
  };
}
