/** The service worker. It serves the game from Cache Storage, and checks and repairs that copy when a page asks. */

/** CHECK and REPAIR are answered, on the port sent with them, with whether the copy is complete. */
export type WorkerRequest = "CHECK" | "REPAIR" | "SKIP_WAITING";

interface WorkerEvent extends MessageEvent<{ type: WorkerRequest }> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  /** The build fills in its list of files. */
  __WB_MANIFEST: { url: string; revision: string | null }[];
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<{ url: string }[]>; claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const revisions = new Map(self.__WB_MANIFEST.map(({ url, revision }) => [url, revision]));
const paths = [...revisions.keys()];
const { scope } = self.registration;

/** Every release uses this one cache, so that it finds what it shares with the last, and can remove the rest. */
const openCache = (): Promise<Cache> => caches.open(`workbox-precache-v2-${scope}`);

/** Such a file has a hash of its content in its name. */
const isHashed = (path: string): boolean => path.startsWith("assets/");

const keyOf = (path: string): string =>
  scope + (isHashed(path) ? path : `${path}?revision=${revisions.get(path)}`);

const cached = async (path: string): Promise<Response | undefined> => (await openCache()).match(keyOf(path));

/**
 * Status 200 proves little. Many hosts answer for a missing file with index.html, and one that is halfway through an
 * upload still has the last release's page.
 */
async function isSound(path: string, response: Response | undefined): Promise<boolean> {
  if (!response?.ok) return false;
  const text = await response.clone().text();
  if (path !== "index.html") return !/^\s*</.test(text);
  const named = text.match(/\.\/assets\/[\w.-]+/g);
  return named?.every((asset) => revisions.has(asset.slice("./".length))) ?? false;
}

async function download(path: string): Promise<void> {
  // The page has just fetched most of the files, so try the browser's cache first where a name fixes the content.
  const modes: RequestCache[] = isHashed(path) ? ["default", "reload"] : ["reload"];
  for (const mode of modes) {
    const response = await fetch(path, { cache: mode });
    if (!(await isSound(path, response))) continue;
    // Store a copy: a response that was redirected, as index.html is on some hosts, cannot answer a navigation.
    return (await openCache()).put(keyOf(path), new Response(response.body, response));
  }
  throw new Error(`The host does not have this release's ${path}`);
}

async function missingFiles(): Promise<string[]> {
  const sound = await Promise.all(paths.map(async (path) => isSound(path, await cached(path))));
  return paths.filter((_, at) => !sound[at]);
}

async function install(): Promise<void> {
  for (const path of await missingFiles()) await download(path);
}

/** One tab is the one that asked for this release. Any other is still running an earlier one, and needs its files. */
async function removeEarlierReleases(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const kept = paths.map(keyOf);
  const cache = await openCache();
  for (const { url } of await cache.keys()) if (!kept.includes(url)) await cache.delete(url);
}

async function answer(type: WorkerRequest, port: MessagePort | undefined): Promise<void> {
  if (type === "SKIP_WAITING") return self.skipWaiting();
  if (type === "REPAIR") await Promise.allSettled((await missingFiles()).map(download));
  port?.postMessage((await missingFiles()).length === 0);
}

async function respond(path: string, request: Request): Promise<Response> {
  return (await cached(path)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), removeEarlierReleases()])),
);
self.addEventListener("message", (event) => event.waitUntil(answer(event.data.type, event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  // A hashed file may be an earlier release's, for a tab that is still running it.
  if (revisions.has(path) || isHashed(path)) event.respondWith(respond(path, event.request));
});
