import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { Keypad } from "./keypad.tsx";
import { Orders } from "./orders.tsx";

/**
 * The on-screen controls in flight. A second finger never makes a click, so touches are taken as pointer events.
 * The other handlers are for a mouse and for assistive technology.
 */
export function TouchControls({ onPause }: { onPause?(): void }): VNode {
  const { game, controls, store, state } = useApp();
  const { scheme, leftHanded } = store.settings;
  const { hasBombs, run } = state.value;
  const pause = onPause ?? game.pause;
  return (
    <div class={leftHanded ? "deck left-handed" : "deck"}>
      <button
        type="button"
        class="softkey"
        onPointerUp={({ pointerType }) => pointerType !== "mouse" && pause()}
        onClick={pause}
      >
        <Glyph name="pause" />
        {/* Translators: A small button. At most 6 letters. */}
        {t("Pause")}
      </button>
      {scheme === "keypad" ? <Keypad /> : <p class="thumb-pad">{t("Drag anywhere")}</p>}
      <button
        type="button"
        class="softkey bomb"
        data-empty={!hasBombs}
        onPointerDown={({ pointerType }) => pointerType !== "mouse" && controls.bomb()}
        onMouseDown={controls.bomb}
        onClick={({ detail }) => detail === 0 && controls.bomb()}
      >
        <Sprite name="icon-bomb" fit={24} />
        {/* Translators: A small button. At most 7 letters. */}
        {t("Bomb")}
      </button>
      {run && <Orders />}
    </div>
  );
}
