/** The game's part in Kaboom's loop: runs the ticks that are due, and readies the frame for the game objects. */
import { HEIGHT, marksOf, WIDTH } from "../sim/internal.ts";
import { createCaptions, layOut, radioLine, updateCaptions } from "./captions/captions.ts";
import type { DrawContext } from "./context.ts";
import { createEffects } from "./effects/effects.ts";
import { createScreenEffects } from "./effects/screen.ts";
import { spawnEffects } from "./effects/spawn.ts";
import type { Engine } from "./engine.ts";
import { createPostEffect } from "./gl/post-effect.ts";
import { Z } from "./layers.ts";
import { createPlayback, type InterpolatedState } from "./playback.ts";
import { defineScenes, type SceneName } from "./scenes.ts";
import { paintWantedRuns } from "./text/run-cache.ts";
import { DEFAULT_DISPLAY, type DisplaySettings, type Playable } from "./types.ts";

/** It outlives any one Kaboom instance, so a lost WebGL context loses nothing but the canvas. */
export interface Loop {
  /** Starts running in a new instance. */
  attach(engine: Engine): void;
  /** With nothing to play, the loop sleeps. */
  play(playable: Playable | undefined): void;
  setDisplay(display: DisplaySettings): void;
  /** How many of the device's pixels show one of the field's, across. */
  setScale(scale: number): void;
  /** Wakes the loop and draws a frame, even if the world stands still. A hidden page sleeps instead. */
  redraw(): void;
  /** Whether the frame that was just updated differs from the last one drawn. */
  shouldDraw(): boolean;
}

export function createLoop(): Loop {
  const screen = createScreenEffects();
  let effects = createEffects(screen);
  let captions = createCaptions();
  const playback = createPlayback({
    onReset() {
      effects = createEffects(screen);
      captions = createCaptions();
      screen.reset();
    },
    onTick(world) {
      effects.paint = display.paint;
      spawnEffects(effects, world);
      if (!playable?.hud) return;
      const { ghost, covered, hasOwnRadio } = playable;
      updateCaptions(captions, { world, plane: world.player, display, ghost, covered, hasOwnRadio });
    },
  });
  let engine: Engine | undefined;
  let playable: Playable | undefined;
  let display = DEFAULT_DISPLAY;
  let scale = 1;
  /** Whether another frame must be drawn afresh, even if the world stands still. */
  let stale = true;
  let shouldDraw = false;

  /** Field by field, since `Object.assign` is many times slower. */
  function refresh(context: DrawContext, playing: Playable, state: InterpolatedState): void {
    context.world = state.world;
    context.lag = state.lag;
    context.scroll = state.scroll;
    context.plane = state.plane;
    context.effects = effects;
    context.time = effects.now - state.lag;
    context.display = display;
    context.ghost = playing.ghost;
    context.best = playing.best;
    context.hasOwnRadio = playing.hasOwnRadio;
    context.covered = playing.covered;
    context.hasHud = playing.hud;
    context.marks = marksOf(state.world);
    context.texts = playing.hud ? layOut(captions, context) : [];
    context.radio = radioLine(captions, context);
  }

  function attach(attached: Engine): void {
    engine = attached;
    const { k, gl, batch, terrain } = attached;
    // The rest is filled in by the first update, before any scene starts.
    const context = { ...attached } as DrawContext;
    const setPostEffect = createPostEffect(k);
    let scene: SceneName | undefined;

    function update(): void {
      shouldDraw = false;
      if (paintWantedRuns()) stale = true;
      // The game must not advance while it cannot be seen.
      if (!playable || gl.isContextLost() || (playable.asleep && !stale)) {
        k.setAsleep(true);
        return;
      }
      const playing = playable;
      const nowMs = k.time() * 1000;
      const wanted = playing.hud ? "flight" : "demo";
      // Kaboom's own timers, tweens and animations keep the game's pace.
      k.debug.timeScale = playing.speed;
      if (!playback.play(playing, nowMs) && !stale && wanted === scene) return;

      if (stale) batch.forgetRecordings();
      const state = playback.interpolate(playing);
      refresh(context, playing, state);
      terrain.update(state.world, state.scroll, nowMs);
      const screenState = screen.at(nowMs, display.calm || playing.speed === 0);
      k.camPos(WIDTH / 2 + screenState.shakeX, HEIGHT / 2 - screenState.shakeY);
      setPostEffect(display.filter, scale, screenState);

      // Kaboom changes scene at the end of a frame, so the new scene needs one more.
      shouldDraw = scene !== undefined;
      stale = wanted !== scene || !terrain.isSettled();
      if (wanted !== scene) k.go(wanted);
      scene = wanted;
      playing.drawn?.(state);
    }

    defineScenes(context);
    k.add(["playback", k.stay(), k.z(Z.playback), { update }]);
    redraw();
  }

  function redraw(): void {
    stale = true;
    engine?.k.setAsleep(document.hidden || !playable);
  }

  return {
    attach,
    redraw,
    shouldDraw: () => shouldDraw,
    play(next) {
      playable = next;
      redraw();
    },
    setScale(next) {
      scale = next;
      redraw();
    },
    setDisplay(next) {
      display = { ...next };
      redraw();
    },
  };
}
