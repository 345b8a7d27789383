/** The service worker. It serves the game from Cache Storage, and checks and repairs that copy when a page asks. */
import { cacheNames, clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** CHECK and REPAIR are answered, on the port sent with them, with whether the copy is complete. */
export type WorkerRequest = "CHECK" | "REPAIR" | "SKIP_WAITING";

type WorkerEvent = MessageEvent<{ type: WorkerRequest }> & { waitUntil(work: Promise<unknown>): void };

declare const self: {
  /** The build fills in its list of files. One whose name has a hash in it has no revision. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "message", listener: (event: WorkerEvent) => void): void;
};

const files = self.__WB_MANIFEST;
const urls = files.map(({ url }) => url);
const { scope } = self.registration;

const precache = new PrecacheController();
precache.addToCacheList(files);

/**
 * Status 200 proves little. Many hosts answer for a missing file with index.html, and one that is halfway through an
 * upload still has the last release's page.
 */
async function isSound(url: string, response: Response | undefined): Promise<boolean> {
  if (!response?.ok) return false;
  const text = await response.clone().text();
  if (url !== "index.html") return !/^\s*</.test(text);
  const named = text.match(/\.\/assets\/[\w.-]+/g);
  return named?.every((asset) => urls.includes(asset.slice("./".length))) ?? false;
}

async function download(url: string): Promise<void> {
  // The page has just fetched most of the files, so try the browser's cache first where a name fixes the content.
  const modes: RequestCache[] = url.startsWith("assets/") ? ["default", "reload"] : ["reload"];
  for (const mode of modes) {
    const response = await fetch(url, { cache: mode });
    if (!(await isSound(url, response))) continue;
    const cache = await caches.open(cacheNames.precache);
    // Store a copy: a response that was redirected, as index.html is on some hosts, cannot answer a navigation.
    return cache.put(precache.getCacheKeyForURL(url) as string, new Response(response.body, response));
  }
  throw new Error(`The host does not have this release's ${url}`);
}

async function missingFiles(): Promise<string[]> {
  const sound = await Promise.all(urls.map(async (url) => isSound(url, await precache.matchPrecache(url))));
  return urls.filter((_, at) => !sound[at]);
}

async function install(): Promise<void> {
  for (const url of await missingFiles()) await download(url);
}

/** One tab is the one that asked for this release. Any other is still running an earlier one, and needs its files. */
async function removeEarlierReleases(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length <= 1) await precache.activate(event);
}

async function answer(request: WorkerRequest, port: MessagePort | undefined): Promise<void> {
  if (request === "SKIP_WAITING") return self.skipWaiting();
  if (request === "REPAIR") await Promise.allSettled((await missingFiles()).map(download));
  port?.postMessage((await missingFiles()).length === 0);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(removeEarlierReleases(event)));
self.addEventListener("message", (event) => event.waitUntil(answer(event.data.type, event.ports[0])));
clientsClaim();

registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// An earlier release's file, for a tab that is still running it.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) =>
    (await caches.match(request.url, { cacheName: cacheNames.precache })) ?? fetch(request),
);
