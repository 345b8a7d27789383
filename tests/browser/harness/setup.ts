import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { findBrowser } from "./browser.ts";

/** Makes the production build that every test serves. Set SQUADRON_BUILD to a folder to test that one instead. */
export default async function setup() {
  findBrowser();
  if (process.env.SQUADRON_BUILD) return;
  const outDir = await mkdtemp(join(tmpdir(), "softkey-squadron-"));
  await build({ logLevel: "warn", build: { outDir, emptyOutDir: true } });
  process.env.SQUADRON_BUILD = outDir;
  return () => rm(outDir, { recursive: true });
}
