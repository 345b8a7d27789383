/** The service worker. It serves the game from Cache Storage, and checks and repairs that copy when a page asks. */

/** CHECK and REPAIR are answered, on the port sent with them, with whether the copy is complete. */
export interface WorkerRequest {
  type: "CHECK" | "REPAIR" | "SKIP_WAITING";
  /** The code of the language that the copy is to have from now on. */
  language?: string;
}

interface WorkerEvent extends MessageEvent<WorkerRequest> {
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

/** The cache also holds the player's language, since the next release's worker installs with no page to ask. */
const LANGUAGE_KEY = `${scope}language`;

/** Such a file has a hash of its content in its name. */
const isHashed = (path: string): boolean => /^(assets|languages)\//.test(path);

const keyOf = (path: string): string =>
  scope + (isHashed(path) ? path : `${path}?revision=${revisions.get(path)}`);

const cached = async (path: string): Promise<Response | undefined> => (await openCache()).match(keyOf(path));

/** A language's own files are in `languages/CODE/`, and those that all but English need are in `languages/`. */
function pathsFor(language: string | undefined): string[] {
  const own = paths.filter((path) => path.startsWith(`languages/${language}/`));
  const others = own.length > 0 ? /^languages\/.*\// : /^languages\//;
  return [...paths.filter((path) => !others.test(path)), ...own];
}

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

async function missingFiles(language?: string): Promise<string[]> {
  const needed = pathsFor(language ?? (await (await (await openCache()).match(LANGUAGE_KEY))?.text()));
  const sound = await Promise.all(needed.map(async (path) => isSound(path, await cached(path))));
  return needed.filter((_, at) => !sound[at]);
}

async function install(): Promise<void> {
  for (const path of await missingFiles()) await download(path);
}

/** One tab is the one that asked for this release. Any other is still running an earlier one, and needs its files. */
async function removeEarlierReleases(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const kept = [LANGUAGE_KEY, ...paths.map(keyOf)];
  const cache = await openCache();
  for (const { url } of await cache.keys()) if (!kept.includes(url)) await cache.delete(url);
}

async function answer({ type, language }: WorkerRequest, port: MessagePort | undefined): Promise<void> {
  if (type === "SKIP_WAITING") return self.skipWaiting();
  // A full disk must not keep the page from its answer.
  if (language) await (await openCache()).put(LANGUAGE_KEY, new Response(language)).catch(() => undefined);
  if (type === "REPAIR") await Promise.allSettled((await missingFiles(language)).map(download));
  port?.postMessage((await missingFiles(language)).length === 0);
}

/** A language is stored as the page first asks for it, so that it is downloaded only once. */
async function respond(path: string, request: Request): Promise<Response> {
  if (path.startsWith("languages/") && revisions.has(path) && !(await cached(path)))
    await download(path).catch(() => undefined);
  return (await cached(path)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), removeEarlierReleases()])),
);
self.addEventListener("message", (event) => event.waitUntil(answer(event.data, event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  // A hashed file may be an earlier release's, for a tab that is still running it.
  if (revisions.has(path) || isHashed(path)) event.respondWith(respond(path, event.request));
});
