import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { serverFor, welcome } from "../../src/cli/serve.ts";

const command = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "src/cli/main.ts", ...args], { encoding: "utf8" });

test("a port that is taken gives one line and a failing exit", async () => {
  const taken = createServer().listen(0, "127.0.0.1");
  await once(taken, "listening");
  const { port } = taken.address();
  const { status, stdout, stderr } = command("--port", String(port));
  taken.close();
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toMatch(new RegExp(`^--port: port ${port} is already in use.*\n$`));
});

test("a request for a backwards range gets the whole file", async () => {
  const server = serverFor("tests/fixtures").listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/ambush.json`;
  const wave = await (await fetch(url, { headers: { range: "bytes=50-10" } })).json();
  server.close();
  expect(wave.name).toBe("ambush");
});

test("an unknown command names the real ones", () => {
  expect(command("play")).toMatchObject({
    status: 1,
    stderr: 'command: expected serve or sim, but got "play"\n',
  });
});

test("only --host shows the network's address, with its QR code", () => {
  expect(welcome(80).match(/http:\S+/g)).toEqual(["http://localhost:80/"]);
  const rows = welcome(80, ["192.0.2.7"]).match(/[▀▄█][▀▄█ ]+/g);
  expect(rows).toEqual(renderUnicodeCompact("http://192.0.2.7:80/", { border: 2 }).split("\n"));
  expect(welcome(80, [])).toContain("no local network");
});
