import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const BURST_BYTES = 4096;

export const FAST_LINK = { bytesPerMs: Infinity, roundTripMs: 0 };
/** 1.6 Mbit/s. */
export const SLOW_LINK = { bytesPerMs: 200, roundTripMs: 150 };

/**
 * Serves gzipped files over one link that all requests share.
 * The browser's own throttling would let the service worker's downloads go free.
 */
export async function serveOver({ bytesPerMs, roundTripMs }, files) {
  let freeAtMs = 0;
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0].slice(1) || "index.html";
    const file = files.find(({ name }) => name === path);
    await sleep(roundTripMs);
    if (!file) return response.writeHead(404).end();
    const cached = request.headers["if-none-match"] === `"${path}"`;
    response.writeHead(cached ? 304 : 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-encoding": "gzip",
      etag: `"${path}"`,
    });
    for (let sent = 0; !cached && sent < file.bytes; sent += BURST_BYTES) {
      const burst = file.gzipped.subarray(sent, sent + BURST_BYTES);
      freeAtMs = Math.max(freeAtMs, performance.now()) + burst.length / bytesPerMs;
      await sleep(freeAtMs - performance.now());
      response.write(burst);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
