import { fileURLToPath } from "node:url";
import { decode } from "fast-png";
import { build, createServer } from "vite";
import { expect, test } from "vitest";
import { sprites } from "../../sprites/plugin.ts";

const config = { configFile: false, logLevel: "silent", plugins: [sprites()] };

test("a build emits the icons", async () => {
  const { output } = await build({
    ...config,
    base: "./",
    build: { write: false, rolldownOptions: { input: "virtual:atlas", preserveEntrySignatures: "strict" } },
  });
  const files = output.map(({ fileName }) => fileName);
  expect(files).toEqual(expect.arrayContaining(["icons/icon-192.png", "icons/maskable-512.png"]));
});

test("a kind or a second form with no sprite fails the build", async () => {
  const content = fileURLToPath(new URL("../fixtures/undrawn-kind.js", import.meta.url));
  const building = build({
    ...config,
    plugins: [sprites(content)],
    build: { write: false, rolldownOptions: { input: "virtual:atlas" } },
  });
  await expect(building).rejects.toThrow(
    "No sprite for the enemy undrawn, pelican-morph, pelican-2: add one in sprites/art",
  );
});

test("the dev server serves the table of frames, and the icons under its base", async () => {
  const server = await createServer({
    ...config,
    base: "/a/b/",
    optimizeDeps: { noDiscovery: true },
    server: { host: "127.0.0.1", port: 0, watch: null, ws: false },
  });
  try {
    await server.listen();
    const get = async (path) =>
      decode(await (await fetch(new URL(path, server.resolvedUrls.local[0]))).arrayBuffer());
    expect((await server.ssrLoadModule("virtual:atlas")).sprites.kestrel.frames).toHaveLength(5);
    expect((await get("icons/icon-192.png?v=1")).width).toBe(192);
  } finally {
    await server.close();
  }
});
