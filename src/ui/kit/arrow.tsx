import type { VNode } from "preact";
import { Glyph } from "./glyph.tsx";

interface ArrowProps {
  direction: "left" | "right";
  /** Dims it: the value can go no further this way. */
  atEnd?: boolean;
  onPress(): void;
}

/** Steps a row's value. The left and right keys press it while the row is highlighted. */
export function Arrow({ direction, atEnd, onPress }: ArrowProps): VNode {
  function onClick(event: Event): void {
    event.stopPropagation();
    if (!atEnd) onPress();
  }
  return (
    <span class="arrow" aria-hidden="true" data-arrow={direction} data-end={atEnd} onClick={onClick}>
      <Glyph name={direction} />
    </span>
  );
}
