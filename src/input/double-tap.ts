/**
 * Makes a double tap one press wherever the first tap puts another control under the finger.
 * Quick taps elsewhere, or on a control that stays, all count. Keys and gamepads are not affected.
 */
import { areaAround, createShield } from "./shield.ts";

/** The longest gap between the two halves of a double tap. */
const SHIELD_MS = 350;
/** How long after a tap a change under it is still looked for. */
const WATCH_MS = 1000;

/** A button that is reused for another action names the current one in `data-action`. */
interface Control {
  element?: HTMLElement;
  action?: string;
}

function controlOf(target: EventTarget | null | undefined): Control {
  const element = (target as Element | undefined)?.closest<HTMLElement>("button, [role=slider]") ?? undefined;
  return { element, action: element?.dataset.action };
}

const isSame = (a: Control, b: Control): boolean => a.element === b.element && a.action === b.action;

/** Gives a test of whether a pointer event belongs to a second tap. */
export function guardDoubleTaps(isSteering: () => boolean): (event: Event) => boolean {
  ignoreSecondClicks();
  return shieldSecondTaps(isSteering);
}

/** The system counts a mouse's clicks. Buttons that read the same, such as Back, can still be clicked through. */
function ignoreSecondClicks(): void {
  let first: Control & { text?: string } = {};
  // Taps fire mouse events too.
  let isMouse = false;

  function notePointer({ pointerType }: PointerEvent): void {
    isMouse = pointerType === "mouse";
  }

  function filter(event: MouseEvent): void {
    if (!isMouse || event.button !== 0) return;
    const control = controlOf(event.target);
    const text = control.element?.textContent;
    if (event.detail === 1 && event.type === "mousedown") first = { ...control, text };
    if (event.detail > 1 && !isSame(first, control) && text !== first.text) event.stopPropagation();
  }

  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("mousedown", filter, { capture: true });
  addEventListener("click", filter, { capture: true });
}

interface Tap {
  x: number;
  y: number;
  control: Control;
}

/** When the control under the last tap changes, an invisible shield covers that spot for a moment. */
function shieldSecondTaps(isSteering: () => boolean): (event: Event) => boolean {
  const shield = createShield();
  const changes = new MutationObserver(onChange);
  let last: Tap | undefined;
  let watchUntil = 0;

  function onChange(): void {
    if (last && Date.now() < watchUntil) {
      // Looking makes the browser lay the page out, and in flight no control comes under a steering finger.
      if (isSteering() && !last.control.element) return;
      const under = document.elementsFromPoint(last.x, last.y).find((element) => element !== shield.element);
      if (isSame(last.control, controlOf(under))) return;
      shield.raise(areaAround(last), SHIELD_MS);
    }
    changes.disconnect();
  }

  function onPointer({ type, target, pointerType, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerType === "mouse" || target === shield.element) return;
    if (type === "pointerdown") last = { x, y, control: controlOf(target) };
    watchUntil = Date.now() + WATCH_MS;
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-action"] });
  }

  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("pointerup", onPointer, { capture: true });
  return ({ target }) => target === shield.element && shield.isUp();
}
