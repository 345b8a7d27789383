import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { AppState } from "../../app/state.ts";
import { t } from "../../i18n/index.ts";
import { language } from "../../i18n/language.ts";
import { kindIn, messageOf, WIDTH } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Said } from "../kit/speech.tsx";

/** Where the radio and the callouts are, in the field's px, so that the view can keep its own text out from under them. */
function wordsOverField(): AppState["covered"] {
  const field = document.querySelector("#field")?.getBoundingClientRect();
  if (!field) return [];
  const scale = WIDTH / field.width;
  return [...document.querySelectorAll(".said, .target, .countdown")].map((words) => {
    const { left, top, width, height } = words.getBoundingClientRect();
    return {
      left: (left - field.left) * scale,
      top: (top - field.top) * scale,
      width: width * scale,
      height: height * scale,
    };
  });
}

/** The line on the radio. It keeps off the field, but for Vixen's close-up while the fight has stopped. */
export function Radio(): VNode {
  const { state, store } = useApp();
  const { phase, run, line, truce } = state.value;
  const isCloseUp = truce && line?.speaker === "vixen";
  useLayoutEffect(
    () => state.change({ covered: wordsOverField() }),
    [phase, line, isCloseUp, language.value],
  );
  return (
    <div class={isCloseUp ? "close-up" : "radio"} data-large={store.settings.largeText} aria-live="polite">
      {run && line && phase === "flying" && (
        <Said
          key={line.text}
          {...line}
          text={t(messageOf(line))}
          mood={line.mood ?? (isCloseUp ? "beaten" : undefined)}
          title={
            line.kind && line.kind === (line.speaker ?? line.kind)
              ? t(kindIn(run.world, line.kind).title)
              : undefined
          }
        />
      )}
    </div>
  );
}
