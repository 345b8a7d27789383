import type { VNode } from "preact";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { Keypad } from "./keypad.tsx";

/**
 * What the thumbs have while flying. A second finger never makes a click, so the softkeys listen to the pointer,
 * and take clicks only from a mouse or from assistive technology.
 */
export function Deck({ onPause }: { onPause?(): void }): VNode {
  const { game, controls, store, state } = useApp();
  const { scheme, leftHanded } = store.save.settings;
  const { hasBombs } = state.value;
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
        Pause
      </button>
      {scheme === "keypad" ? <Keypad /> : <p class="thumb-pad">Drag anywhere</p>}
      <button
        type="button"
        class="softkey bomb"
        data-empty={!hasBombs}
        onPointerDown={controls.bomb}
        onClick={({ detail }) => detail === 0 && controls.bomb()}
      >
        <Sprite name="icon-bomb" fit={24} />
        Bomb
      </button>
    </div>
  );
}
