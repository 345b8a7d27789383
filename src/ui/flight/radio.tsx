import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Run } from "../../app/run.ts";
import { t } from "../../i18n/index.ts";
import { language } from "../../i18n/language.ts";
import { kindIn, messageOf, WIDTH } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Said } from "../kit/speech.tsx";

/** Where the radio and the callouts are, in the field's px, so that the view can keep its own text out from under them. */
function boxesOf(words: Element[]): Run["covered"] {
  const field = document.querySelector("#field")?.getBoundingClientRect();
  if (!field) return [];
  const scale = WIDTH / field.width;
  return words.map((each) => {
    const { left, top, width, height } = each.getBoundingClientRect();
    return {
      left: (left - field.left) * scale,
      top: (top - field.top) * scale,
      width: width * scale,
      height: height * scale,
    };
  });
}

/** An observer is called once the browser has laid the page out. To measure sooner would make it do so twice. */
function followWords(run: Run): () => void {
  const words = [...document.querySelectorAll(".said, .target, .countdown")];
  const observer = new ResizeObserver(() => {
    run.covered = boxesOf(words);
  });
  if (words.length === 0) run.covered = [];
  for (const each of words) observer.observe(each);
  return () => observer.disconnect();
}

/** The line on the radio. It keeps off the field, but for Vixen's close-up while the fight has stopped. */
export function Radio(): VNode {
  const { state, store } = useApp();
  const { phase, run } = state.value;
  const { line, truce } = state.radio.value;
  const isCloseUp = truce && line?.speaker === "vixen";
  useLayoutEffect(() => run && followWords(run), [run, phase, line, isCloseUp, language.value]);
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
