/** Fresh production builds, each in a folder that is removed on exit. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { KEEP_CONSTANTS } from "../../../scripts/build/output.ts";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

async function buildApart(config) {
  const outDir = mkdtempSync(join(tmpdir(), "squadron-bench-"));
  process.on("exit", () => rmSync(outDir, { recursive: true }));
  await build({ ...config, logLevel: "error", build: { ...config.build, outDir, emptyOutDir: true } });
  return outDir;
}

/** Set SQUADRON_BUILD to a folder to measure that build instead. */
export const buildGame = async () => process.env.SQUADRON_BUILD ?? buildApart({ root: inProject(".") });

export const buildPhaser = () => buildApart({ configFile: false, root: inProject("tests/bench/phaser") });

/** The path of the simulation as one module, bundled as the game is. */
export async function buildSimulation() {
  const lib = { entry: inProject("src/sim/index.ts"), formats: ["es"], fileName: () => "sim.mjs" };
  const build = { lib, rolldownOptions: { output: KEEP_CONSTANTS } };
  return join(await buildApart({ configFile: false, publicDir: false, build }), "sim.mjs");
}
