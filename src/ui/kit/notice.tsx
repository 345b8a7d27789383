import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../context.ts";

const READING_MS = { base: 2500, perCharacter: 60 };

/** Shows the notice and the warning like an incoming text message, for as long as it takes to read them. */
export function Notice(): VNode {
  const { state } = useApp();
  const { notice, warning, hidden } = state.value;
  const text = [notice, warning].join(" ").trim();
  useEffect(() => {
    if (!text || hidden) return;
    const ms = READING_MS.base + READING_MS.perCharacter * text.length;
    const timer = setTimeout(() => state.change({ notice: undefined, warning: undefined }), ms);
    return () => clearTimeout(timer);
  }, [text, hidden]);
  return (
    <p class="notice" role="status">
      {text}
    </p>
  );
}
