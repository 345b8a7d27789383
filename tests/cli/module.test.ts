import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { watchModule } from "../../src/cli/module.ts";
import { createModuleRoutes } from "../../src/cli/module-routes.ts";
import { serverFor } from "../../src/cli/serve.ts";
import { json, run, scratch } from "./helpers.ts";

const { file } = scratch();
const MODULE = readFileSync("template/enemies.ts", "utf8");
const PACK = "tests/fixtures/moths.json";

test("a module anywhere on the disk adds its kinds and waves, and its first wave is flown", async () => {
  const module = file(MODULE, "ts");
  expect(await json("--with", module)).toMatchObject({
    subject: "dusk",
    mean: { kinds: { moth: { spawned: 2 } } },
  });
  const wave = file('{ name: "one", squadrons: [{ at: 0, enemy: "moth", tune: { gap: 99 } }] }');
  expect((await json("--with", module, "--file", wave)).mean.spawned).toBe(1);
});

test("a pack is flown as its stage at its threat, or adds a sixth stage", async () => {
  expect(await json("--file", PACK, "--seconds=6")).toMatchObject({
    subject: "Moth Bay",
    runs: [{ threat: 0.4, kinds: { moth: { spawned: 2 } } }],
  });
  expect((await json("--with", PACK, "--stage=6", "--seconds=6")).subject).toBe("stage 6, Moth Bay");
});

test.each([
  ["a slip of syntax", "export const a = ;", "ts", /\.ts:1: Unexpected ";"$/],
  [
    "a bad parameter",
    MODULE.replace("meanDelay", "meanDelai"),
    "ts",
    /\.ts: moth.follow.single.meanDelai: unknown field/,
  ],
  ["nothing to fly", "export const a = 1;", "js", /\.js: it exports no enemy\(\)/],
  ["curly quotes", "{ “name”: 1 }", "json", /\.json: not valid JSON.*curly quote/],
  ["no name", '{ "waves": [] }', "json", /\.json: name: this field is required$/],
])("a module with %s gets one line", async (_, text, extension, message) => {
  await expect(run("--with", file(text, extension))).rejects.toThrow(message);
});

test("the served module follows each save, and a broken one throws its fault in the page", async () => {
  const module = file("export const hp = 1;", "ts");
  const routes = createModuleRoutes();
  const server = serverFor("tests/fixtures", routes).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = await watchModule(module, routes.publish);
  onTestFinished(async () => {
    await stop();
    server.closeAllConnections();
    server.close();
  });
  const get = (path) => fetch(`http://127.0.0.1:${server.address().port}/${path}`);
  const events = (await get("with.events")).body.getReader();
  const served = (text) =>
    vi.waitFor(async () => expect(await (await get("with.js")).text()).toContain(text), { timeout: 30_000 });

  const first = await events.read();
  await served("hp = 1");
  writeFileSync(module, "export const hp = 22;");
  expect((await events.read()).value).not.toEqual(first.value);
  await served("hp = 22");
  writeFileSync(module, "export const hp = ;");
  await served('throw new Error("');
});
