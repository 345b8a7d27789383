import type { Point } from "../sim/internal.ts";

/** A rectangle of the page, in CSS px. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** How far apart two taps at the same spot may land. */
const REACH = 32;

export const areaAround = ({ x, y }: Point): Area => ({
  left: x - REACH,
  top: y - REACH,
  right: x + REACH,
  bottom: y + REACH,
});

/** An invisible cover, which takes the presses that would reach whatever lies under it. */
export interface Shield {
  readonly element: HTMLElement;
  isUp(): boolean;
  raise(area: Area, ms: number): void;
  lower(): void;
}

export function createShield(): Shield {
  const element = document.body.appendChild(document.createElement("div"));
  element.style.cssText = "position: fixed; z-index: 9; visibility: hidden";
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // A mouse's press would take the highlight from the menu.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return {
    element,
    isUp: () => element.getAnimations().length > 0,
    raise({ left, top, right, bottom }, ms) {
      Object.assign(element.style, {
        left: `${left}px`,
        top: `${top}px`,
        width: `${right - left}px`,
        height: `${bottom - top}px`,
      });
      element.animate({ visibility: ["visible", "visible"] }, ms);
    },
    lower() {
      for (const animation of element.getAnimations()) animation.cancel();
    },
  };
}
