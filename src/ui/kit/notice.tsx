import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";

const READING_MS = { base: 2500, perLetter: 60 };

/** A Chinese character takes about as long to read as three letters. */
const lettersIn = (text: string): number => text.replace(/\p{sc=Han}/gu, "...").length;

/** Shows the notice and the warning like an incoming text message, for as long as it takes to read them. */
export function Notice(): VNode {
  const { state } = useApp();
  const { notice, warning, hidden } = state.value;
  const text = [notice, warning].flatMap((each) => (each ? t(each) : [])).join(" ");
  useEffect(() => {
    if (!text || hidden) return;
    const ms = READING_MS.base + READING_MS.perLetter * lettersIn(text);
    const timer = setTimeout(() => state.change({ notice: undefined, warning: undefined }), ms);
    return () => clearTimeout(timer);
  }, [text, hidden]);
  return (
    <p class="notice" role="status">
      {text}
    </p>
  );
}
