import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs, { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { build } from "esbuild";
import { renderUnicodeCompact } from "uqr";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { createModuleRoutes } from "../../src/cli/module-routes.ts";
import { serve, serverFor, welcome } from "../../src/cli/serve.ts";
import { runCommand } from "./helpers.ts";

/** As one script it starts several times sooner than through tsx. It is two folders deep, as its source is. */
const MAIN = join(mkdtempSync("node_modules/.cli-"), "main.mjs");
afterAll(() => rmSync(dirname(MAIN), { recursive: true }));
await build({
  entryPoints: ["src/cli/main.ts"],
  outfile: MAIN,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});

const command = (...args) => spawnSync(process.execPath, [MAIN, ...args], { encoding: "utf8" });

test("a port that is taken gives one line and a failing exit", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  await once(taken, "listening");
  const { port } = taken.address();
  const { status, stdout, stderr } = command("--port", String(port));
  taken.close();
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^--port: port ${port} is already in use.*\n$`));
});

test("-h is short for --help", () => {
  expect(command("verify", "-h")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Usage: softkey-squadron verify/),
  });
});

test.each(["sim", "audit", "init", "build", "verify"])("--help names the command %s", async (name) => {
  expect((await runCommand(serve, ["--help"])).out).toContain(`softkey-squadron ${name} `);
});

test("a request for a backwards range gets the whole file", async () => {
  const server = serverFor("tests/fixtures").listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/ambush.json`;
  const wave = await (await fetch(url, { headers: { range: "bytes=50-10" } })).json();
  server.close();
  expect(wave.name).toBe("ambush");
});

test.each([
  ["localhost:2007", 200],
  ["LOCALHOST", 200],
  ["192.0.2.7:2007", 200],
  ["[::1]:2007", 200],
  ["stranger.test:2007", 403],
  ["localhost.stranger.test", 403],
  ["127.0.0.1.stranger.test", 403],
])("the module, asked for with the Host header %s, gets %i", async (host, status) => {
  const routes = createModuleRoutes();
  routes.publish("my source");
  const server = serverFor("tests/fixtures", routes).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const ask = async (path) =>
    (
      await once(get(`http://127.0.0.1:${server.address().port}${path}`, { headers: { host } }), "response")
    )[0];
  const [script, events] = [await ask("/with.js?v=1"), await ask("/with.events")];
  expect([script.statusCode, events.statusCode]).toEqual([status, status]);
  expect((await text(script)).includes("my source")).toBe(status === 200);
});

test("a download that is called off leaves no file open", async () => {
  const folder = mkdtempSync(join(tmpdir(), "serve-"));
  // More than the sockets can buffer, so that the server is still reading it.
  writeFileSync(join(folder, "large"), Buffer.alloc(64_000_000));
  const server = serverFor(folder).listen(0, "127.0.0.1");
  const opened = vi.spyOn(fs, "open");
  const closed = vi.spyOn(fs, "close");
  onTestFinished(() => {
    vi.restoreAllMocks();
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, "listening");

  const request = get(`http://127.0.0.1:${server.address().port}/large`);
  await once(request, "response");
  request.destroy();
  expect(opened).toHaveBeenCalledOnce();
  await vi.waitFor(() => expect(closed).toHaveBeenCalledOnce(), { timeout: 20_000 });
});

test("a flag that npm has kept for itself is named, with the cure", () => {
  // What `npm start -- --port 80` becomes when PowerShell drops the `--`.
  vi.stubEnv("npm_config_port", "true");
  const { stderr } = command("serve", "80");
  vi.unstubAllEnvs();
  expect(stderr).toMatch(/^--port: taken by npm.*"--".*PowerShell\n/);
});

test("an unknown command names the real ones", () => {
  expect(command("play")).toMatchObject({
    status: 1,
    stderr: 'command: expected serve, sim, audit, init, build or verify, but got "play"\n',
  });
});

test("only --host shows the network's address, with its QR code", () => {
  expect(welcome(80).match(/http:\S+/g)).toEqual(["http://localhost:80/"]);
  const rows = welcome(80, ["192.0.2.7"]).match(/[▀▄█][▀▄█ ]+/g);
  expect(rows).toEqual(renderUnicodeCompact("http://192.0.2.7:80/", { border: 2 }).split("\n"));
  expect(welcome(80, [])).toContain("no local network");
});
