/** Keeps the phone in step with the game: sound, the picture's look, the language, the wake lock, and leaving the page. */

import { effect } from "@preact/signals";
import { tuneFor } from "../audio/index.ts";
import { localDay } from "../career/calendar.ts";
import { t } from "../i18n/index.ts";
import { language } from "../i18n/language.ts";
import { onHidden, onVisible } from "../platform/lifecycle.ts";
import { createWakeLock } from "../platform/wake-lock.ts";
import type { Settings } from "../save/settings.ts";
import type { GameFlow } from "./flow.ts";
import type { Services } from "./services.ts";
import { isInPlay } from "./state.ts";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isCalm = ({ calm }: Settings): boolean => calm ?? reducedMotion.matches;

/** Wait for the mixer: this tap may have started its download, and an open request delays the new service worker. */
export const applyUpdate = ({ audio, updates }: Services): Promise<void> =>
  audio.loaded().finally(updates.apply);

/** Browsers differ in which of these lets sound start. */
const GESTURES = ["pointerdown", "pointerup", "touchend", "keydown"];

export function syncDevice({ state, store, view, audio, languages }: Services, game: GameFlow): void {
  const keepAwake = createWakeLock();

  function followSettings(): void {
    const { settings } = store;
    const { music, effects, filter, highContrast, largeText, shotBrightness, groundBrightness, paint } =
      settings;
    audio.setVolumes({ music, effects });
    view.setDisplay({
      filter,
      highContrast,
      largeText,
      shotBrightness,
      groundBrightness,
      paint,
      calm: isCalm(settings),
    });
  }

  function followPhase(): void {
    const { phase, run, hidden, listening } = state.value;
    keepAwake(isInPlay(phase));
    audio.setSilent(!!hidden || phase === "broken" || (phase === "paused" && !listening));
    audio.playTune(run ? tuneFor(run.world) : "title");
  }

  function followLanguage(): void {
    document.documentElement.lang = language.value.locale;
    document.getElementById("field")?.setAttribute("aria-label", t("The battlefield"));
  }

  effect(followLanguage);
  addEventListener("online", languages.retry);
  onVisible(languages.retry);

  effect(followSettings);
  reducedMotion.addEventListener("change", followSettings);
  state.subscribe(followPhase);

  // No event tells of midnight, or of a clock or a time zone that is changed.
  setInterval(() => state.change({ today: localDay().date }), 1000);

  onHidden(() => {
    game.pause();
    state.change({ hidden: true });
  });
  onVisible(() => state.change({ hidden: false }));
  addEventListener("blur", game.pause);
  for (const gesture of GESTURES) {
    addEventListener(
      gesture,
      () => {
        // A page that was frozen without being hidden gets no `visibilitychange` when it resumes.
        state.change({ hidden: false });
        audio.wake();
      },
      { capture: true },
    );
  }
}
