/**
 * Whole-screen effects: shakes, shock waves and flashes. They run on real time, not on ticks,
 * so that no game speed can make them flicker.
 */
import type { Point } from "../../sim/internal.ts";

/** Over a third of a second, so that no second holds more than three flashes (WCAG 2.3.1). */
const FLASH_GAP_MS = 400;
const FLASH_MS = 260;
const SHAKE_MS = 320;
const WAVE = { ms: 700, radiusPx: 420, bendPx: 9 };

/** How the screen is disturbed in one frame. The shock wave is a ring of `radius` about `x`, `y`. */
export interface ScreenState extends Point {
  shakeX: number;
  shakeY: number;
  /** From 0 to 1, which is all white. */
  flash: number;
  radius: number;
  /** How far the shock wave bends the picture, in px. */
  ripple: number;
}

export interface ScreenEffects {
  shake(px: number): void;
  stopShake(): void;
  /** Requests a flash. One that comes too soon after the last is dropped. */
  flash(strength: number): void;
  shockWave(from: Point): void;
  reset(): void;
  /** The state to draw at a time. With `calm`, every effect is dropped. */
  at(nowMs: number, calm: boolean): ScreenState;
}

const NONE: ScreenState = { shakeX: 0, shakeY: 0, flash: 0, x: 0, y: 0, radius: 0, ripple: 0 };

/** A strength that fades to nothing. It starts at the first call of `at` after it is requested. */
interface Pulse {
  request(strength: number): void;
  stop(): void;
  at(nowMs: number): number;
}

function createPulse(lengthMs: number, gapMs = 0): Pulse {
  let wanted = 0;
  let strength = 0;
  let startMs = Number.NEGATIVE_INFINITY;
  const left = (nowMs: number): number => strength * Math.max(0, 1 - (nowMs - startMs) / lengthMs);
  return {
    request(amount) {
      wanted = Math.max(wanted, amount);
    },
    stop() {
      wanted = 0;
      strength = 0;
    },
    at(nowMs) {
      if (wanted > left(nowMs) && nowMs - startMs >= gapMs) {
        strength = wanted;
        startMs = nowMs;
      }
      wanted = 0;
      return left(nowMs);
    },
  };
}

export function createScreenEffects(): ScreenEffects {
  const shake = createPulse(SHAKE_MS);
  const flash = createPulse(FLASH_MS, FLASH_GAP_MS);
  const wave = createPulse(WAVE.ms);
  let centre: Point = NONE;

  function reset(): void {
    shake.stop();
    flash.stop();
    wave.stop();
  }

  return {
    shake: shake.request,
    stopShake: shake.stop,
    flash: flash.request,
    shockWave({ x, y }) {
      centre = { x, y };
      wave.request(1);
    },
    reset,
    at(nowMs, calm) {
      if (calm) {
        reset();
        return NONE;
      }
      const shakePx = shake.at(nowMs);
      const waveLeft = wave.at(nowMs);
      return {
        shakeX: Math.round(shakePx * Math.sin(nowMs / 11)),
        shakeY: Math.round(shakePx * Math.cos(nowMs / 14)),
        flash: flash.at(nowMs),
        x: centre.x,
        y: centre.y,
        radius: (1 - waveLeft) * WAVE.radiusPx,
        ripple: waveLeft * WAVE.bendPx,
      };
    },
  };
}
