/** What a page can ask of the service worker. */
import type { WorkerRequest } from "./sw.ts";

/** Resolves to whether the worker's copy of the game is complete, in this language or else in the last that it was given. */
export function ask(worker: ServiceWorker, type: "CHECK" | "REPAIR", language?: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ type, language } satisfies WorkerRequest, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Has a newer release's worker take over. */
export function activate(waiting: ServiceWorker): Promise<void> {
  waiting.postMessage({ type: "SKIP_WAITING" } satisfies WorkerRequest);
  return new Promise((resolve) => {
    waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve());
  });
}
