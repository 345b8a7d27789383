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
import { KEEP_CONSTANTS } from "../build/output.ts";
import { SECTIONS } from "./sections.ts";
import { aimsTable } from "./tables.ts";
import type { Job } from "./worker.ts";

const { values } = parseArgs({
  options: {
    seeds: { type: "string", default: "50" },
    write: { type: "boolean", default: false },
    only: { type: "string" },
    workers: { type: "string", default: String(availableParallelism()) },
  },
});

function refuse(option: string, expected: string, got: string): never {
  console.error(`--${option}: expected ${expected}, but got ${got}`);
  process.exit(1);
}

function wholeFrom(least: number, option: "seeds" | "workers"): number {
  const value = Number(values[option]);
  if (Number.isInteger(value) && value >= least) return value;
  return refuse(option, `a whole number from ${least} up`, values[option]);
}

const seeds = wholeFrom(2, "seeds");
const workers = wholeFrom(1, "workers");
const known = SECTIONS.map(({ name }) => name);
const names = values.only?.split(",") ?? known;
for (const name of names) if (!known.includes(name)) refuse("only", `some of ${known.join(",")}`, name);

// Bundled, the simulation runs about twice as fast as it does through tsx.
const outDir = fileURLToPath(new URL("../../node_modules/.cache/balance", import.meta.url));
const ssr = fileURLToPath(new URL("./worker.ts", import.meta.url));
await build({
  configFile: false,
  publicDir: false,
  logLevel: "warn",
  build: { ssr, outDir, rolldownOptions: { output: { ...KEEP_CONSTANTS, entryFileNames: "worker.mjs" } } },
});

const samples: Record<string, unknown>[] = [];
let started = 0;

async function work(): Promise<void> {
  const worker = fork(join(outDir, "worker.mjs"), { execArgv: [], serialization: "advanced" });
  // A worker that fails has already printed why.
  worker.on("exit", (code) => code === 0 || process.exit(1));
  while (started < seeds) {
    const seed = ++started;
    worker.send({ seed, names } satisfies Job);
    [samples[seed - 1]] = await once(worker, "message");
    process.stderr.write(`\rSeed ${seed} of ${seeds} `);
  }
  worker.disconnect();
}

await Promise.all(range(workers).map(work));

const page = new URL("../../docs/balance.md", import.meta.url);
for (const { name, report } of SECTIONS.filter(({ name }) => names.includes(name))) {
  const { tables, aims, pictures = {} } = report(samples.map((sample) => sample[name]));
  const text = [aimsTable(aims, seeds), ...tables].join("\n\n");
  console.log(`\n\n## ${name}\n\n${text}`);
  if (!aims.every(({ met }) => met)) process.exitCode = 1;
  if (!values.write) continue;
  const old = new RegExp(`(?<=<!-- ${name} -->\n).*(?=<!-- /${name} -->)`, "s");
  const before = readFileSync(page, "utf8");
  if (!old.test(before)) throw new Error(`docs/balance.md has no <!-- ${name} --> and <!-- /${name} -->`);
  writeFileSync(
    page,
    before.replace(old, () => `${text}\n`),
  );
  for (const [path, picture] of Object.entries(pictures)) writeFileSync(new URL(path, page), picture);
}
