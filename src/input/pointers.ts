import type { Point } from "../sim/world.ts";
import { createFingers, type Touch } from "./fingers.ts";

const RIGHT_BUTTON = 2;

interface PointerHooks {
  /** Whether a press now would be for the plane rather than for a menu. */
  isSteering(): boolean;
  /** In CSS px. */
  onDrag(move: Point): void;
  onBomb(): void;
  /** The last finger has left the glass. */
  onLift(): void;
}

const touchOf = ({ clientX, clientY }: PointerEvent): Touch => ({
  x: clientX,
  y: clientY,
  layout: `${innerWidth}×${innerHeight}`,
});

/** Fingers, pens and the mouse, anywhere on the page but its buttons. */
export function watchPointers({ isSteering, onDrag, onBomb, onLift }: PointerHooks): void {
  const fingers = createFingers();
  const isOurs = ({ target }: Event): boolean => isSteering() && !(target as Element).closest("button");

  addEventListener("pointerdown", (event) => {
    if (!isOurs(event) || event.button !== 0) return;
    // The first finger of a new gesture proves that no other is down, even if its lift was never reported.
    if (event.isPrimary) fingers.clear();
    fingers.land(event.pointerId, touchOf(event));
    if (fingers.count > 1) onBomb();
  });

  // A second mouse button is no new pointer, so only `mousedown` reports it.
  addEventListener("mousedown", (event) => {
    if (isOurs(event) && event.button === RIGHT_BUTTON) onBomb();
  });

  addEventListener("pointermove", (event) => {
    const move = fingers.move(event.pointerId, touchOf(event));
    if (move.x || move.y) onDrag(move);
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId, pointerType }) => {
      if (fingers.lift(pointerId) && pointerType !== "mouse") onLift();
    });
  }

  // CSS alone leaves iOS its magnifier, and lets Chrome hold back a finger's first few px in case it is a tap.
  const suppress = (event: Event): void => {
    if (event.cancelable && isSteering()) event.preventDefault();
  };
  addEventListener("touchstart", suppress, { passive: false });
  addEventListener("contextmenu", suppress);
}
