/** Offers the module of `serve --with` to the lab, which asks for it in src/lab/share/module.ts. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { isIP } from "node:net";

export interface ModuleRoutes {
  /** Replaces the script, and tells every open lab. */
  publish(script: string): void;
  /** Answers the request if it is one of these routes or must be refused, and says whether it was. */
  answer(request: IncomingMessage, response: ServerResponse): boolean;
}

/**
 * Any website can point a name of its own at this computer, and its pages can then read whatever is served under that
 * name (DNS rebinding). It cannot do so with `localhost` or a numeric address.
 */
function isThisComputer(host = ""): boolean {
  const name = host.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
  return name.toLowerCase() === "localhost" || isIP(name) !== 0;
}

const REFUSAL =
  "With --with, the game is served only at localhost and at this computer's numeric addresses.\n";

export function createModuleRoutes(): ModuleRoutes {
  const labs = new Set<ServerResponse>();
  let latest: { script: string; version: string } | undefined;
  const tell = (lab: ServerResponse): unknown => latest && lab.write(`data: ${latest.version}\n\n`);

  return {
    publish(script): void {
      latest = { script, version: crypto.randomUUID() };
      labs.forEach(tell);
    },

    answer({ url = "", headers }, response): boolean {
      const [route] = url.split("?");
      if (!isThisComputer(headers.host))
        response.writeHead(403, { "content-type": "text/plain" }).end(REFUSAL);
      else if (url === "/") response.writeHead(302, { location: "?with" }).end();
      else if (route === "/with.js")
        response.writeHead(200, { "content-type": "text/javascript; charset=utf-8" }).end(latest?.script);
      else if (route === "/with.events") {
        labs.add(response.writeHead(200, { "content-type": "text/event-stream" }));
        response.once("close", () => labs.delete(response));
        tell(response);
      }
      return response.headersSent;
    },
  };
}
