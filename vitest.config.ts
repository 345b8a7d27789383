import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { chunks } from "./scripts/build/chunks.ts";
import { patchedKaboom } from "./scripts/build/kaboom.ts";
import { precompiled } from "./scripts/build/precompiled.ts";
import { sprites } from "./sprites/plugin.ts";

const source = (path: string): string => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

/** A worker does not wholly forget a mocked module, so each of these has one to itself. */
const MOCKING = readdirSync(new URL("./tests", import.meta.url), { recursive: true, encoding: "utf8" })
  .map((file) => `tests/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => /\bvi\.(mock|doMock)\(/.test(readFileSync(new URL(file, import.meta.url), "utf8")));

export default defineConfig({
  plugins: [sprites(), chunks(), patchedKaboom(), precompiled()],
  // Tests import the package by name, as its users do, and get the source rather than a build.
  resolve: {
    alias: [
      { find: /^softkey-squadron$/, replacement: source("sim/index.ts") },
      { find: /^softkey-squadron\/ai$/, replacement: source("sim/ai/index.ts") },
      { find: /^softkey-squadron\/testing$/, replacement: source("testing/index.ts") },
      { find: /^softkey-squadron\/vitest$/, replacement: source("testing/vitest.ts") },
    ],
  },
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts", "template/*.test.ts"],
          exclude: MOCKING,
          isolate: false,
          setupFiles: ["tests/shared-worker.ts"],
        },
      },
      { extends: true, test: { name: "unit:isolated", include: MOCKING } },
      {
        extends: true,
        test: { name: "proofs", include: ["tests/**/*.proof.ts"], testTimeout: 900_000 },
      },
    ],
    maxWorkers: "100%",
    execArgv: [
      // Flights make much short-lived garbage.
      "--max-semi-space-size=64",
      // Each new kind of world makes V8 optimise the simulation again, which is much cheaper with little inlining.
      "--max-inlined-bytecode-size-cumulative=100",
    ],
    // `--with` writes a script that needs no transforming, and has the whole game in it.
    server: { deps: { inline: ["kaboom"], external: [/softkey-squadron-\w+\/module\.mjs$/] } },
  },
});
