/** The page may be killed after this with no other event. The listener can be called more than once for one departure. */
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
