import { useRef } from "preact/hooks";

/** A press that moves less than this, in CSS px, is a tap. */
const SLOP = 6;

interface Gesture {
  /** A drag up or down is left to the list around it, to scroll. */
  horizontal?: boolean;
  /** `dx` and `dy` are CSS px from where the press began. */
  onDrag?(dx: number, dy: number, event: PointerEvent): void;
  onPress?(event: PointerEvent): void;
  /** `how` is "cancel" when the browser took the press over, to scroll. */
  onEnd?(how: "tap" | "drag" | "cancel", event: PointerEvent): void;
}

interface Handlers
  extends Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, (event: PointerEvent) => void> {
  onTouchMove(event: TouchEvent): void;
  onMouseDown(): void;
}

/** The props with which an element follows one finger, or the mouse. */
export function useGesture({ horizontal, onPress, onDrag, onEnd }: Gesture): Handlers {
  const press = useRef<{ from: PointerEvent; dragged: boolean } | undefined>(undefined);
  const pressOf = ({ pointerId }: PointerEvent): typeof press.current =>
    press.current?.from.pointerId === pointerId ? press.current : undefined;

  function end(event: PointerEvent): void {
    const ended = pressOf(event);
    if (!ended) return;
    press.current = undefined;
    onEnd?.(event.type === "pointercancel" ? "cancel" : ended.dragged ? "drag" : "tap", event);
  }

  return {
    onPointerDown(event): void {
      if (press.current || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { from: event, dragged: false };
      onPress?.(event);
    },
    onPointerMove(event): void {
      const moved = pressOf(event);
      if (!moved) return;
      const [dx, dy] = [event.clientX - moved.from.clientX, event.clientY - moved.from.clientY];
      moved.dragged ||= Math.hypot(dx, dy) > SLOP && (!horizontal || Math.abs(dx) > Math.abs(dy));
      if (moved.dragged) onDrag?.(dx, dy, event);
    },
    // Chrome takes a flick for a fling even where nothing scrolls, and would swallow the next tap to stop it.
    onTouchMove(event): void {
      if (press.current?.dragged && event.cancelable) event.preventDefault();
    },
    // A phone gives a broad touch to the nearest element that listens for the mouse, such as the arrow beside a knob.
    onMouseDown(): void {},
    onPointerUp: end,
    onPointerCancel: end,
  };
}

/** Where a pointer is in the element that listens to it, from 0 to 1 each way. */
export function pointerPosition({
  currentTarget,
  clientX,
  clientY,
}: MouseEvent): [across: number, down: number] {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}
