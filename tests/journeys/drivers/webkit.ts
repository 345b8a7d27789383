import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { environmentIn, type Launch, PHONE } from "./driver.ts";

/** WebDriver's code for the key. */
const CONTROL = "\uE009";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The browser's toolbar would otherwise hold its window wider than a phone. */
async function narrowToolbar(home) {
  const folder = join(home, ".config/gtk-3.0");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "gtk.css"), "button, entry { min-width: 0; padding: 0; }");
}

/** Gives a function that sends a WebDriver command: a POST if it has a body. */
const commandsTo =
  (base) =>
  async (path, body?, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  };

/** WebKitGTK through plain WebDriver. Its pointer is a mouse, even when asked for a finger. */
export const webkit: Launch = async (home) => {
  await narrowToolbar(home);
  const port = await freePort();
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { env: environmentIn(home), stdio: "ignore" });
  await once(server, "spawn");
  const address = `http://127.0.0.1:${port}`;
  await expect(() => commandsTo(address)("/status")).toPass();
  const { sessionId } = await commandsTo(address)("/session", { capabilities: {} });
  const send = commandsTo(`${address}/session/${sessionId}`);

  const evaluate = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });

  const toolbar = await evaluate("outerHeight - innerHeight");
  await send("/window/rect", { width: PHONE.width, height: PHONE.height + toolbar });

  return {
    goto: (url) => send("/url", { url }),
    evaluate,
    stroke(points) {
      const [first, ...rest] = points.map((point) => ({ type: "pointerMove", duration: 0, ...point }));
      const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act("pointer", [first, down, ...rest, up]);
    },
    paste: () =>
      act(
        "key",
        ["keyDown", "keyUp"].flatMap((type) => [CONTROL, "v"].map((value) => ({ type, value }))),
      ),
    async upload(path) {
      const [input] = Object.values(
        await send("/element", { using: "css selector", value: "input[type=file]" }),
      );
      await send(`/element/${input}/value`, { text: path });
    },
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(() => server.kill()),
  };
};
