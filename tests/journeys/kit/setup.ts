import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { recordFaults } from "./faults.ts";

/** Makes the production build, or copies the one in SQUADRON_BUILD, and adds the script that records faults. */
export default async function setup() {
  const outDir = await mkdtemp(join(tmpdir(), "softkey-squadron-"));
  const given = process.env.SQUADRON_BUILD;
  if (given) await cp(given, outDir, { recursive: true });
  else await build({ logLevel: "warn", build: { outDir, emptyOutDir: true } });

  // The page's policy forbids inline scripts, but only from its own tag on.
  const page = join(outDir, "index.html");
  const html = await readFile(page, "utf8");
  await writeFile(
    page,
    html.replace("<head>", () => `<head><script>(${recordFaults})()</script>`),
  );

  process.env.SQUADRON_BUILD = outDir;
  return () => rm(outDir, { recursive: true });
}
