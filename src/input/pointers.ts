import type { Point } from "../sim/internal.ts";
import { createFingers } from "./fingers.ts";

const RIGHT_BUTTON = 2;

interface PointerHooks {
  /** Whether a press now would be for the plane rather than for a menu. */
  isSteering(): boolean;
  /** Whether this is the second half of a double tap on a menu that has just closed. */
  isSecondTap(event: PointerEvent): boolean;
  /** In CSS px. */
  onDrag(move: Point): void;
  onBomb(): void;
  /** The last finger has lifted. */
  onLift(): void;
}

const placeOf = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });

/** Fingers, pens and the mouse, anywhere on the page but its buttons. */
export function watchPointers({ isSteering, isSecondTap, onDrag, onBomb, onLift }: PointerHooks): void {
  const fingers = createFingers(() => `${innerWidth}×${innerHeight}`);
  const isOurs = ({ target }: Event): boolean => isSteering() && !(target as Element).closest("button");

  addEventListener("pointerdown", (event) => {
    if (!isOurs(event) || event.button !== 0) return;
    // The first finger of a new gesture proves that no other is down, even if its lift was never reported.
    if (event.isPrimary) fingers.clear();
    fingers.land(event.pointerId, placeOf(event));
    if (fingers.count > 1) onBomb();
  });

  // Pressing a second mouse button fires `mousedown`, but no `pointerdown`.
  addEventListener("mousedown", (event) => {
    if (isOurs(event) && event.button === RIGHT_BUTTON) onBomb();
  });

  addEventListener("pointermove", (event) => {
    const move = fingers.move(event.pointerId, placeOf(event));
    if (move.x || move.y) onDrag(move);
  });

  addEventListener("resize", fingers.resized);

  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (fingers.lift(event.pointerId) && event.pointerType !== "mouse" && !isSecondTap(event)) onLift();
    });
  }

  // `touch-action` is not enough: iOS still shows its magnifier, and Chrome withholds a drag's first few px.
  const suppress = (event: Event): void => {
    if (event.cancelable && isSteering()) event.preventDefault();
  };
  addEventListener("touchstart", suppress, { passive: false });
  addEventListener("contextmenu", suppress);
}
