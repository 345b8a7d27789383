import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import sirv from "sirv";

const SUB_PATH = "/a/b";

/** Serves a build under a sub-path, as a static host would. Each site has a port, and so a storage, of its own. */
export async function serve(folder = process.env.SQUADRON_BUILD, path = SUB_PATH) {
  let files = sirv(folder, { dev: true });
  let faulty: RequestListener | undefined;
  let pattern: RegExp;
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${path}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length);
    (faulty && pattern.test(request.url) ? faulty : files)(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${path}/`,
    /** Puts another build at the same address. */
    publish(next) {
      files = sirv(next, { dev: true });
    },
    /** Has `answer` deal with the requests whose path matches. With no arguments, the host is sound again. */
    misbehave(paths, answer) {
      [pattern, faulty] = [paths, answer];
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
