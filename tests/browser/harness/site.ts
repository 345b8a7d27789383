import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/a/b";

/** Serves a build under a sub-path, as a static host would. Each site has a port, and so a storage, of its own. */
export async function serve(folder = process.env.SQUADRON_BUILD) {
  let files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    /** Puts another build at the same address. */
    publish(next) {
      files = sirv(next, { dev: true });
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
