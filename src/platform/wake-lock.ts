/** Gives a switch that keeps the screen lit. The browser lets go when the page is hidden, which also pauses play. */
export function createWakeLock(): (on: boolean) => void {
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  return (on) => {
    // A phone that is saving power refuses, and the screen then dims as usual.
    if (on) held ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    else {
      held?.then((lock) => lock?.release());
      held = undefined;
    }
  };
}
