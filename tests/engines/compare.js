/** `npm run test:engines`: V8, JavaScriptCore and SpiderMonkey must fly the same battles to the same bits. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const OTHERS = { jsc: "libjavascriptcoregtk-4.0-bin", js102: "libmozjs-102-dev" };

const outDir = mkdtempSync(join(tmpdir(), "engines-"));
process.on("exit", () => rmSync(outDir, { recursive: true }));
const entry = fileURLToPath(new URL("./battles.js", import.meta.url));
await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: {
    outDir,
    emptyOutDir: true,
    target: "firefox102",
    lib: { entry, name: "battles", formats: ["iife"], fileName: () => "battles.js" },
  },
});

function worldsIn(engine) {
  const { error, status, stdout, stderr } = spawnSync(engine, [join(outDir, "battles.js")], {
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  assert(!error, `Cannot run ${engine}. On Debian it is in ${OTHERS[engine]}.`);
  assert.equal(status, 0, stderr || stdout);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const expected = worldsIn(process.execPath);
assert(
  expected.every(({ score }) => score > 0),
  "The battles were not fought",
);
for (const engine of Object.keys(OTHERS)) {
  assert.deepEqual(worldsIn(engine), expected);
  console.log(`${engine} agrees with Node on ${expected.length} battles`);
}
