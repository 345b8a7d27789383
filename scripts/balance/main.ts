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
import { duelAimsOf, duelReport } from "./duel-report.ts";
import type { DuelSample } from "./duels.ts";
import type { Sample } from "./measure.ts";
import { aimsOf, report } from "./report.ts";
import type { Aim } from "./tables.ts";

const { values } = parseArgs({
  options: {
    seeds: { type: "string", default: "50" },
    write: { type: "boolean", default: false },
    only: { type: "string" },
  },
});
const seeds = Number(values.seeds);
if (!Number.isInteger(seeds) || seeds < 2) {
  console.error(`--seeds: expected a whole number from 2 up, but got ${values.seeds}`);
  process.exit(1);
}
const PARTS = ["campaign", "rival"];
const parts = PARTS.filter((part) => part === (values.only ?? part));
if (parts.length === 0) {
  console.error(`--only: expected ${PARTS.join(" or ")}, but got ${values.only}`);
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

const samples: { campaign: Sample; rival: DuelSample }[] = [];
let started = 0;

async function work(): Promise<void> {
  const worker = fork(join(outDir, "worker.mjs"), { execArgv: [] });
  while (started < seeds) {
    const seed = ++started;
    worker.send({ seed, parts });
    [samples[seed - 1]] = await once(worker, "message");
    process.stderr.write(`\rSeed ${seed} of ${seeds} `);
  }
  worker.disconnect();
}

await Promise.all(range(availableParallelism()).map(work));

const page = new URL("../../docs/difficulty.md", import.meta.url);

/** Prints a part's tables, and with --write puts them between their marks in the page. */
function publish(mark: string, tables: string, aims: Aim[]): void {
  console.log(`\n${tables}`);
  if (!aims.every(({ met }) => met)) process.exitCode = 1;
  const old = new RegExp(`(?<=<!-- ${mark} -->\n).*(?=<!-- /${mark} -->)`, "s");
  if (values.write) writeFileSync(page, readFileSync(page, "utf8").replace(old, `${tables}\n`));
}

if (parts.includes("campaign")) {
  const runs = samples.map(({ campaign }) => campaign);
  publish("balance", report(runs), aimsOf(runs));
  if (values.write) writeFileSync(new URL("./difficulty.svg", page), chart(runs));
}
if (parts.includes("rival")) {
  const duels = samples.map(({ rival }) => rival);
  publish("rival", duelReport(duels), duelAimsOf(duels));
}
