/** Flies the runs of `sim` on several cores. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { Tinypool } from "tinypool";
import type { Result, Task } from "./flyer.ts";
import type { Job } from "./sim-worker.ts";

export interface Pool {
  fly(task: Task): Promise<Result>;
  close(): Promise<void>;
}

const WORKER = fileURLToPath(new URL(`./sim-worker${extname(import.meta.url)}`, import.meta.url));

/** `script` is the module of `--with`, as the command has built it. */
export async function openPool(
  threads: number,
  given: Omit<Job, "moduleUrl">,
  script?: string,
): Promise<Pool> {
  const folder = mkdtempSync(join(tmpdir(), "softkey-squadron-"));
  const [worker, module] = [join(folder, "worker.mjs"), join(folder, "module.mjs")];
  // As one script it needs no TypeScript loader in a checkout, and starts sooner.
  await build({ entryPoints: [WORKER], outfile: worker, bundle: true, format: "esm", platform: "node" });
  if (script) writeFileSync(module, script);
  const job: Job = { ...given, moduleUrl: script && pathToFileURL(module).href };
  const pool = new Tinypool({
    filename: pathToFileURL(worker).href,
    minThreads: threads,
    maxThreads: threads,
    execArgv: ["--enable-source-maps"],
  });
  return {
    fly: (task) => pool.run({ job, task }),
    async close(): Promise<void> {
      await pool.destroy();
      rmSync(folder, { recursive: true });
    },
  };
}
