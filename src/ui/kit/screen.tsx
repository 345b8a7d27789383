import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { DISABLED, highlight, highlighted, STOP } from "./focus.ts";
import { Glyph } from "./glyph.tsx";
import { useMenus } from "./menus.tsx";
import { ScrollingList } from "./scrolling-list.tsx";

interface ScreenProps {
  title: string;
  /** What the right softkey, Escape and the back button do. By default, they close the screen. */
  onBack?(): void;
  /** Shown over the field. */
  stage?: ComponentChildren;
  /** Upright, a screen keeps low, by the thumb. A `tall` one fills the page, for a keyboard to slide over. */
  tall?: boolean;
  /** Small print between the softkeys. */
  footnote?: ComponentChildren;
  /** The right softkey, for a screen that has no way back. */
  softkey?: { label: string; onPress(): void };
  children: ComponentChildren;
}

const stopAt = ({ target }: Event): HTMLElement | null => (target as Element).closest(STOP);

/** The highlight follows the mouse, but a nudge of it must not interrupt typing. */
function followMouse(event: PointerEvent): void {
  const isTyping = highlighted() instanceof HTMLTextAreaElement;
  if (event.pointerType === "mouse" && !isTyping) stopAt(event)?.focus({ preventScroll: true });
}

/** A handset's screen: title bar, list, a hint for the highlighted row, and softkey labels. */
export function Screen({ title, onBack, stage, tall, footnote, softkey, children }: ScreenProps): VNode {
  const { audio, guardBack } = useApp();
  const { close, depth } = useMenus();
  const [hint, setHint] = useState<string>();
  const back = onBack ?? (depth > 0 ? close : undefined);

  // After every render, since the highlighted row may have gone or changed its hint.
  useLayoutEffect(() => {
    guardBack(back !== undefined);
    if (!highlighted()) highlight();
    setHint(highlighted()?.dataset.hint);
  });

  function sound(event: Event): void {
    const target = event.target as Element;
    // Safari does not focus a button that is tapped.
    stopAt(event)?.focus({ preventScroll: true });
    if (target.closest(`[data-back], ${DISABLED}`)) audio.click("back");
    else if (target.closest("[data-arrow]")) audio.click("move");
    else if (target.closest("button.row")) audio.click("select");
  }

  const screen = (
    <section
      class="screen"
      data-shape={stage ? "split" : tall ? "tall" : "low"}
      aria-label={title}
      onClickCapture={sound}
      onFocusIn={(event) => setHint(stopAt(event)?.dataset.hint)}
      onMouseDown={(event) => stopAt(event) || event.preventDefault()}
      onPointerMove={followMouse}
    >
      <header class="title-bar">
        <Glyph name={navigator.onLine ? "signal" : "noSignal"} />
        <h1>{title}</h1>
        <Glyph name="battery" />
      </header>
      <ScrollingList class="screen-body">{children}</ScrollingList>
      <p class="hint">{hint}</p>
      <footer class="softkeys">
        <button type="button" class="select" tabIndex={-1} onClick={() => highlighted()?.click()}>
          {/* Translators: A softkey. At most 10 letters. */}
          {t("Select")}
        </button>
        <small>{footnote}</small>
        {back && (
          <button type="button" data-back={depth} tabIndex={-1} onClick={back}>
            {/* Translators: A softkey. At most 8 letters. */}
            {t("Back")}
          </button>
        )}
        {softkey && (
          <button type="button" onClick={softkey.onPress}>
            {softkey.label}
          </button>
        )}
      </footer>
    </section>
  );
  if (!stage) return screen;
  return (
    <div class="split">
      <ScrollingList class="stage">{stage}</ScrollingList>
      {screen}
    </div>
  );
}
