import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useApp } from "../context.ts";

const READING_MS = { base: 2500, perCharacter: 60 };

/** Shows `state.notice` like an incoming text message, for as long as it takes to read. */
export function Notice(): VNode {
  const { state } = useApp();
  const { notice } = state.value;
  useEffect(() => {
    if (!notice) return;
    const ms = READING_MS.base + READING_MS.perCharacter * notice.length;
    const timer = setTimeout(() => state.change({ notice: undefined }), ms);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <p class="notice" role="status">
      {notice}
    </p>
  );
}
