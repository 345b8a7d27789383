/**
 * Runs in the page, before the game does. Frames that a script runs back to back leave a worker no time to answer,
 * so this makes the game paint its ground in the page, which takes the same frames every time.
 */
export function refuseGroundWorker(): void {
  window.Worker = new Proxy(Worker, {
    construct(Real, [url, options]): Worker {
      if (String(url).includes("ground-worker")) throw new Error("The ground's worker is refused");
      return new Real(url, options);
    },
  });
}
