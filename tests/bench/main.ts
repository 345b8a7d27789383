/** `npm run bench [-- PART...]`: measures the production build, and says which goals it meets. */
import { cpus, loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../browser/harness/browser.ts";
import { buildGame, buildPhaser } from "./kit/builds.ts";
import { downloadsOf } from "./kit/downloads.ts";
import { count, table } from "./kit/report.ts";
import { auditing } from "./parts/audit.ts";
import { breeding } from "./parts/breeding.ts";
import { bullets } from "./parts/bullets.ts";
import { endurance } from "./parts/endurance.ts";
import { idle } from "./parts/idle.ts";
import { loading } from "./parts/loading.ts";
import { save } from "./parts/old-save.ts";
import { simulation } from "./parts/simulation.ts";
import { throttled } from "./parts/throttled.ts";

const USUAL = { loading, bullets, throttled, endurance, idle };
/** The rest run only when they are named. */
const PARTS = { ...USUAL, simulation, breeding, audit: auditing, save };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part named "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

/** Builds at the first call, so that a part pays only for what it uses. */
function lazily(build) {
  let files = null;
  return async () => {
    files ??= downloadsOf(await build());
    return files;
  };
}

const { executablePath, args } = launchOptions();
// The canvas is then read back after each frame, so software WebGL is at rest while the next frame's script runs.
const browser = await chromium.launch({ executablePath, args: [...args, "--disable-gpu-compositing"] });
const builds = { game: lazily(buildGame), phaser: lazily(buildPhaser) };
const machine = `${cpus().length} cores of ${cpus()[0].model}, load ${count(loadavg()[0], 1)}`;
console.log(`Chromium ${browser.version()}, Node ${process.versions.node}, ${machine}\n`);

const goals = [];
try {
  for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) {
    const startMs = performance.now();
    goals.push(...(await PARTS[name]({ browser, builds })));
    console.log(`"${name}" took ${count((performance.now() - startMs) / 1000)} s.\n`);
  }
} finally {
  await browser.close();
}
table([
  ["Goal", "Target", "Measured"],
  ...goals.map(({ name, figure, goal, met }) => [name, goal, met ? figure : `**Missed:** ${figure}`]),
]);
