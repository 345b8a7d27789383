/** The service worker. It serves the game from Cache Storage, and checks and repairs that copy when a page asks. */
import { cacheNames, clientsClaim } from "workbox-core";
import {
  cleanupOutdatedCaches,
  getCacheKeyForURL,
  matchPrecache,
  precacheAndRoute,
} from "workbox-precaching";

/** CHECK and REPAIR are answered, on the port sent with them, with whether the copy is complete. */
export type WorkerRequest = "CHECK" | "REPAIR" | "SKIP_WAITING";

declare const self: {
  /** The build fills in its list of files. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "message",
    listener: (
      event: MessageEvent<{ type: WorkerRequest }> & { waitUntil(work: Promise<unknown>): void },
    ) => void,
  ): void;
};

const files = self.__WB_MANIFEST;

precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
clientsClaim();

async function download(url: string): Promise<void> {
  const response = await fetch(url, { cache: "reload" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const cache = await caches.open(cacheNames.precache);
  // Store a copy: a response that was redirected, as index.html is on some hosts, cannot answer a navigation.
  await cache.put(getCacheKeyForURL(url) as string, new Response(response.body, response));
}

async function missingFiles(): Promise<string[]> {
  const copies = await Promise.all(files.map(({ url }) => matchPrecache(url)));
  return files.filter((_, at) => !copies[at]).map(({ url }) => url);
}

async function answer(request: WorkerRequest, port: MessagePort | undefined): Promise<void> {
  if (request === "SKIP_WAITING") return self.skipWaiting();
  if (request === "REPAIR") await Promise.allSettled((await missingFiles()).map(download));
  port?.postMessage((await missingFiles()).length === 0);
}

self.addEventListener("message", (event) => event.waitUntil(answer(event.data.type, event.ports[0])));
