import type { VNode } from "preact";
import { kindIn } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Said } from "../kit/speech.tsx";

/** The line on the radio. It keeps off the field, but for Vixen's close-up while the fight has stopped. */
export function Radio(): VNode {
  const { phase, run, line, truce } = useApp().state.value;
  const isCloseUp = truce && line?.speaker === "vixen";
  return (
    <div class={isCloseUp ? "close-up" : "radio"} aria-live="polite">
      {run && line && phase === "flying" && (
        <Said
          key={line.text}
          {...line}
          mood={line.mood ?? (isCloseUp ? "beaten" : undefined)}
          title={
            line.kind && line.kind === (line.speaker ?? line.kind)
              ? kindIn(run.world, line.kind).title
              : undefined
          }
        />
      )}
    </div>
  );
}
