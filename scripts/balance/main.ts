/** `npm run balance`: flies the pilots over many seeds, on every core, and fails if an aim is missed. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "vite";
import { range } from "../../src/sim/internal.ts";
import { chart } from "./chart.ts";
import type { Sample } from "./measure.ts";
import { aimsOf, report } from "./report.ts";

const { values } = parseArgs({
  options: { seeds: { type: "string", default: "50" }, write: { type: "boolean", default: false } },
});
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 2) {
  console.error(`--seeds: expected a whole number from 2 up, but got ${values.seeds}`);
  process.exit(1);
}

// Bundled, the simulation runs about twice as fast as it does through tsx.
const outDir = fileURLToPath(new URL("../../node_modules/.cache/balance", import.meta.url));
const ssr = fileURLToPath(new URL("./worker.ts", import.meta.url));
await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: { ssr, outDir, rolldownOptions: { output: { entryFileNames: "worker.mjs" } } },
});

const samples: Sample[] = [];
let started = 0;

async function work(): Promise<void> {
  const worker = fork(join(outDir, "worker.mjs"), { execArgv: [] });
  while (started < seeds) {
    const seed = ++started;
    worker.send(seed);
    [samples[seed - 1]] = await once(worker, "message");
    process.stderr.write(`\rSeed ${seed} of ${seeds} `);
  }
  worker.disconnect();
}

await Promise.all(range(availableParallelism()).map(work));
console.log(`\n${report(samples)}`);

if (values.write) {
  const page = new URL("../../docs/difficulty.md", import.meta.url);
  const tables = /(?<=<!-- balance -->\n).*(?=<!-- \/balance -->)/s;
  writeFileSync(page, readFileSync(page, "utf8").replace(tables, `${report(samples)}\n`));
  writeFileSync(new URL("./difficulty.svg", page), chart(samples));
}
process.exitCode = aimsOf(samples).every(({ met }) => met) ? 0 : 1;
