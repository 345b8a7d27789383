import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { chunks } from "./scripts/build/chunks.ts";
import { patchedKaboom } from "./scripts/build/kaboom.ts";
import { precompiled } from "./scripts/build/precompiled.ts";
import { sprites } from "./sprites/plugin.ts";

const source = (path: string): string => fileURLToPath(new URL(`./src/${path}`, import.meta.url));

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
    isolate: false,
    setupFiles: ["tests/shared-worker.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts", "template/*.test.ts"],
        },
      },
      {
        extends: true,
        test: { name: "proofs", include: ["tests/**/*.proof.ts"], testTimeout: 900_000 },
      },
    ],
    maxWorkers: "100%",
    // Flights make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    // `--with` writes a script that needs no transforming, and has the whole game in it.
    server: { deps: { inline: ["kaboom"], external: [/softkey-squadron-\w+\/module\.mjs$/] } },
  },
});
