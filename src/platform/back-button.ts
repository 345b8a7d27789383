/**
 * Keeps the phone's back button, or an edge swipe, inside the game.
 *
 * Once a page has gone back, Chrome skips all of its history if it pushes an entry before the next gesture.
 * So one entry cannot be put back after each press. Instead, gestures keep a stock of entries topped up.
 * Each entry's state is its depth, counted from the page's own entry at 0.
 */

/** The most presses in a row that the game can need: from the deepest menu of a pause, out to the title. */
const STOCK = 6;

const depth = (): number => (typeof history.state === "number" ? history.state : 0);

/** Gives a switch. While it is on, the back button calls `onBack` instead of leaving the page. */
export function createBackGuard(onBack: () => void): (on: boolean) => void {
  let guarding = false;
  let lastDepth = depth();
  let lastInput: "gesture" | "back" = "gesture";
  let rewinding = false;

  function topUp(): void {
    if (history.state !== depth()) history.replaceState(0, "");
    for (let next = depth() + 1; next <= STOCK; next++) history.pushState(next, "");
    lastDepth = depth();
  }

  function guard(on: boolean): void {
    guarding = on;
    if (rewinding) return;
    // With no entry left there is nothing to lose, and the next gesture makes Chrome honour these.
    if (on && depth() === 0) topUp();
    // The back button has reached the title, so its next press must leave.
    if (!on && lastInput === "back" && depth() > 0) {
      rewinding = true;
      history.go(-depth());
    }
  }

  function onGesture(event: Event): void {
    // Browsers do not count Escape as a gesture.
    if ((event as KeyboardEvent).key === "Escape") return;
    lastInput = "gesture";
    if (guarding && !rewinding) topUp();
  }

  addEventListener("pointerup", onGesture, { capture: true });
  addEventListener("keydown", onGesture, { capture: true });

  addEventListener("popstate", ({ state }) => {
    // A link that changes only the hash also fires this, with no state.
    if (state === null) return;
    const isForward = depth() === lastDepth + 1;
    lastDepth = depth();
    if (isForward) return;
    if (rewinding) {
      rewinding = false;
      guard(guarding);
    } else if (guarding) {
      lastInput = "back";
      onBack();
    } else {
      // The title was reached some other way. Step over the stock, and then off the page.
      history.go(-depth() || -1);
    }
  });

  return guard;
}
