/** The offline copy, and new releases. A release waits until a player asks for it, and only that tab reloads. */
import { type ReadonlySignal, signal } from "@preact/signals";
import { onVisible } from "./lifecycle.ts";
import { activate, ask } from "./offline-copy.ts";

/** The wait before another try at an incomplete copy. It doubles each time. */
const RETRY_MS = { first: 5000, longest: 300_000 };

/** A first visit waits this long to install the worker, which would take the processor from the title's first frames. */
export const START_DELAY_MS = 400;

export interface Updates {
  /** Whether the whole game is on the device, in the player's language. */
  readyOffline: ReadonlySignal<boolean>;
  /** Whether a newer release is on the device. Offer it only at the title. */
  available: ReadonlySignal<boolean>;
  /** Reloads this tab into the newer release. */
  apply(): void;
}

/** It is async because a sandboxed frame throws at the very mention of `serviceWorker`. */
const hasWorker = async (): Promise<boolean> => navigator.serviceWorker.controller !== null;

/** `language` is the code of the one that the copy must have. */
export function watchUpdates(language: ReadonlySignal<string>): Updates {
  const readyOffline = signal(false);
  const available = signal(false);
  let registration: ServiceWorkerRegistration | undefined;
  let firstActive: ServiceWorker | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retryMs = RETRY_MS.first;

  /** If the language changes meanwhile, the answer is of no use, and the worker is asked again. */
  async function isComplete(worker: ServiceWorker, type: "CHECK" | "REPAIR"): Promise<boolean> {
    const code = language.peek();
    const answer = await ask(worker, type, code);
    return code === language.peek() ? answer : isComplete(worker, type);
  }

  /** Another app on the same host can delete the cache, so a worker alone does not prove that the files are there. */
  async function checkCopy(registered: ServiceWorkerRegistration): Promise<void> {
    const { active } = registered;
    if (!active) return;
    readyOffline.value = await isComplete(active, "CHECK");
    if (readyOffline.value) return;
    // If the host has a newer release, its files must not be mixed into this one's copy.
    await registered.update();
    if (!registered.installing && !registered.waiting)
      readyOffline.value = await isComplete(active, "REPAIR");
  }

  async function checkWaiting({ active, waiting }: ServiceWorkerRegistration): Promise<void> {
    firstActive ??= active;
    // Another tab has let a newer release take over.
    if (active !== firstActive) available.value = true;
    // The very first worker is briefly `waiting` too, but with no active one before it.
    if (active && waiting) available.value = await isComplete(waiting, "REPAIR");
  }

  /** Each step fails when the network does, and is made again at the next refresh. */
  async function refresh(): Promise<void> {
    clearTimeout(retry);
    retry = setTimeout(() => readyOffline.value || refresh(), retryMs);
    retryMs = Math.min(2 * retryMs, RETRY_MS.longest);

    // A first download that fails drops the registration, so register every time.
    const registered = await navigator.serviceWorker.register("./sw.js").catch(() => registration);
    if (!registered) return;
    registration = registered;
    const check = (): Promise<unknown> =>
      Promise.allSettled([checkCopy(registered), checkWaiting(registered)]);
    const followDownload = (): void => {
      const { installing } = registered;
      if (installing) installing.onstatechange = () => installing.state !== "redundant" && check();
    };
    registered.onupdatefound = followDownload;
    followDownload();
    await check();
  }

  function reconnect(): void {
    retryMs = RETRY_MS.first;
    refresh();
    registration?.update().catch(() => undefined);
  }

  function start(): void {
    language.subscribe(() => void refresh());
    onVisible(reconnect);
    addEventListener("online", reconnect);
  }

  // Plain HTTP has no service workers, and a private window may refuse one. The game then plays online only.
  if (import.meta.env.PROD && "serviceWorker" in navigator)
    hasWorker().then(
      (has) => (has ? start() : setTimeout(start, START_DELAY_MS)),
      () => undefined,
    );

  return {
    readyOffline,
    available,
    apply(): void {
      const waiting = registration?.waiting;
      // Nothing is waiting when another tab has already activated the new worker.
      if (waiting) activate(waiting).then(() => location.reload());
      else location.reload();
    },
  };
}
