import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { renderUnicodeCompact } from "uqr";
import { UsageError } from "./errors.ts";
import { ROOT } from "./files.ts";
import { describeFlags, readFlags, toggle, whole } from "./flags.ts";
import { loadModule, WITH_FLAG, watchModule } from "./module.ts";
import { createModuleRoutes, type ModuleRoutes } from "./module-routes.ts";

/** No other tool's usual port, because the game's service worker goes on answering for it after the server has gone. */
const DEFAULT_PORT = 2007;

const GAME = join(ROOT, "dist");

const FLAGS = {
  port: whole(`The port; ${DEFAULT_PORT} if not given, and 0 takes any free one`, 0, 65535),
  host: toggle("Serve the local network too, and show a QR code for a phone"),
  with: WITH_FLAG,
  version: toggle("Show the version"),
  help: toggle("Show this help"),
};

const HELP = `Usage: softkey-squadron [serve] [flags]   Serve the game
       softkey-squadron sim [flags]       Fly it with a computer pilot; see sim --help
       softkey-squadron audit [flags]     Look for safe spots and exploits; see audit --help
       softkey-squadron init DIR          Start a project for an enemy of your own
       softkey-squadron build [flags]     Make a site of your own stages; see build --help
       softkey-squadron verify FILE       Prove a replay's score

${describeFlags(FLAGS)}`;

export async function serve(args: string[]): Promise<void> {
  const { port = DEFAULT_PORT, host = false, ...asked } = readFlags(args, FLAGS);
  if (asked.help) console.log(HELP);
  else if (asked.version) console.log(JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version);
  else await start(port, host, asked.with);
}

async function start(port: number, everywhere: boolean, module?: string): Promise<void> {
  const routes = createModuleRoutes();
  // A fault that is there from the start is the command's error. Later ones are shown, and wait for a better save.
  if (module) await loadModule(module);
  const taken = await listen(serverFor(GAME, module ? routes : undefined), port, everywhere);
  console.log(welcome(taken, everywhere ? lanAddresses() : undefined, module ? "?with" : ""));
  if (!module) return;
  await watchModule(module, (script, fault) => {
    routes.publish(script);
    if (fault) console.error(fault);
    else console.log(`Built ${module}`);
  });
}

export function serverFor(folder: string, routes?: ModuleRoutes): Server {
  // In `dev`, sirv looks at the disk on each request, so a new build is served as soon as it is there.
  const send = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    if (routes?.answer(request, response)) return;
    // A backwards range makes sirv throw, which would stop the server. No file here needs ranges.
    request.headers.range = undefined;
    // sirv leaves a file open if the browser hangs up before its end.
    response.once("pipe", (file) => response.once("close", () => file.destroy()));
    send(request, response);
  });
}

async function listen(server: Server, port: number, everywhere: boolean): Promise<number> {
  try {
    await once(server.listen(port, everywhere ? undefined : "127.0.0.1"), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "EADDRINUSE" ? "is already in use" : `cannot be used (${message})`;
    throw new UsageError(`--port: port ${port} ${cause}; choose another, or --port 0 for any free one`);
  }
  return (server.address() as AddressInfo).port;
}

const lanAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);

/** The blocks are the code's light parts, so they are set white on black whatever the terminal's own colours. */
const qrCode = (url: string): string =>
  renderUnicodeCompact(url, { border: 2 }).replace(/^.+$/gm, "  \x1b[97;40m$&\x1b[0m");

export function welcome(port: number, lan?: string[], query = ""): string {
  const lines = [
    "Softkey Squadron is ready. Ctrl+C stops it.",
    "",
    `  Local:    http://localhost:${port}/${query}`,
  ];
  const urls = lan?.map((address) => `http://${address}:${port}/${query}`);
  if (!urls) lines.push("  Network:  add --host to play on a phone");
  else if (!urls[0]) lines.push("  Network:  this computer is on no local network");
  else {
    lines.push(...urls.map((url) => `  Network:  ${url}`), "", qrCode(urls[0]), "");
    lines.push(
      "A phone can play at that address. To install it needs HTTPS or localhost: see docs/install.md.",
    );
  }
  return lines.join("\n");
}
