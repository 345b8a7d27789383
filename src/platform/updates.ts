/** The service worker. A new release waits until a player asks for it, and only the tab that asked reloads. */
import { onVisible } from "./lifecycle.ts";
import { type Watched, watched } from "./watched.ts";

export interface Updates {
  /** Whether the whole game is on the device. */
  readyOffline: Watched<boolean>;
  /** Whether a newer release is on the device. Offer it only at the title. */
  available: Watched<boolean>;
  /** Reloads this tab into the newer release. */
  apply(): void;
}

export function watchUpdates(): Updates {
  const readyOffline = watched(false);
  const available = watched(false);
  let registration: ServiceWorkerRegistration | undefined;

  async function start(workers: ServiceWorkerContainer): Promise<void> {
    const registered = await workers.register("./sw.js");
    registration = registered;
    // The very first worker is briefly `waiting` too, but with no active one before it.
    const look = (): void => {
      if (registered.waiting && registered.active) available.set(true);
    };
    const follow = (): void => registered.installing?.addEventListener("statechange", look);
    registered.addEventListener("updatefound", follow);
    follow();
    look();
    // A check fails when offline, and is simply made again the next time.
    onVisible(() => registered.update().catch(() => undefined));
    await workers.ready;
    readyOffline.set(true);
  }

  // Plain HTTP has no service workers, and a private window may refuse one. The game then plays online only.
  if (import.meta.env.PROD && navigator.serviceWorker) start(navigator.serviceWorker).catch(() => undefined);

  return {
    readyOffline,
    available,
    apply(): void {
      const waiting = registration?.waiting;
      // Nothing is waiting when another tab has already let the new worker in.
      if (!waiting) {
        location.reload();
        return;
      }
      waiting.addEventListener("statechange", () => {
        if (waiting.state === "activated") location.reload();
      });
      waiting.postMessage({ type: "SKIP_WAITING" });
    },
  };
}
