/** The page may be killed after this with no further word. One departure can call back more than once. */
export function onHidden(listener: () => void): void {
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "hidden") listener();
  });
  document.addEventListener("freeze", listener);
  addEventListener("pagehide", listener);
}

export function onVisible(listener: () => void): void {
  document.addEventListener("visibilitychange", () => {
    if (document.visibilityState === "visible") listener();
  });
}

/** The states of two history entries: the one that the guard adds, and the page's own beneath it. */
const GUARD = "guard";
const PAGE = "page";

/**
 * While the guard is on, the back button or an edge swipe calls `onBack` instead of leaving the page.
 * Browsers skip history that was added with no gesture, so turn it on again at each tap that enters play or a menu.
 */
export function createBackGuard(onBack: () => void): (on: boolean) => void {
  let guarding = false;

  function guard(on: boolean): void {
    guarding = on;
    if (!on || history.state === GUARD) return;
    history.replaceState(PAGE, "");
    history.pushState(GUARD, "");
  }

  addEventListener("popstate", ({ state }) => {
    if (state !== PAGE) return;
    if (guarding) onBack();
    // Taking the entry away when the guard goes off would race with its next use, so it is stepped over here.
    else history.back();
    guard(guarding);
  });

  return guard;
}
