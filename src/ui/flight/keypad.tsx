import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { clamp, range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";

/** The 5, which holds the plane still. */
const CENTRE = 4;

const directionOf = (key: number): { x: number; y: number } => ({
  x: (key % 3) - 1,
  y: Math.floor(key / 3) - 1,
});

/** A phone's 3×3 keypad. It is one surface, so that a thumb can slide from key to key, and past the rim. */
export function Keypad(): VNode {
  const { controls } = useApp();
  const [held, setHeld] = useState<number>();
  const thumb = useRef<number | undefined>(undefined);

  function hold(key: number | undefined): void {
    setHeld(key);
    controls.press(directionOf(key ?? CENTRE));
  }

  function follow({ pointerId, clientX, clientY, currentTarget }: PointerEvent): void {
    if (pointerId !== thumb.current) return;
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const third = (share: number): number => clamp(Math.floor(share * 3), 0, 2);
    hold(third((clientY - top) / height) * 3 + third((clientX - left) / width));
  }

  /** The latest thumb takes over. */
  function land(event: PointerEvent): void {
    thumb.current = event.pointerId;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
  }

  function lift({ pointerId }: PointerEvent): void {
    if (pointerId !== thumb.current) return;
    thumb.current = undefined;
    hold(undefined);
  }

  return (
    <div
      class="keypad"
      role="img"
      aria-label={t("Keypad")}
      onPointerDown={land}
      onPointerMove={follow}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {range(9).map((key) => {
        const { x, y } = directionOf(key);
        return (
          <span key={key} data-held={key === held} style={{ "--turn": `${Math.atan2(x, -y)}rad` }}>
            {key + 1}
            {key % 2 === 1 && <Glyph name="up" />}
          </span>
        );
      })}
    </div>
  );
}
