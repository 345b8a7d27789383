/** Follows docs/tutorial.md, from `init` to flying against a new behaviour in a browser. */
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../browser/harness/browser.ts";
import { serve } from "../browser/harness/site.ts";
import { addressOf } from "./address.js";
import { checkSquad } from "./squad.js";

const CLINGER = `
const cling = behaviour({
  name: "cling",
  about: "Sits on the player's nose.",
  parameters: { reach: px(40, "How far ahead it sits") },
  update(self, { player }, { reach }) {
    flyTo(self, { x: player.x, y: player.y - reach }, 400);
  },
});

export const clinger = enemy({
  name: "clinger",
  hp: 500,
  size: [20, 20],
  mind: { states: { cling: { does: [cling(), guns.single()] } } },
});
`;

const FAILING_TEST = `
import { fly, place } from "softkey-squadron/vitest";
import { expect, test } from "vitest";
import { clinger } from "./enemies.ts";

test("it fires", () => {
  expect(fly(place(clinger, { y: 290 }), { seconds: 4 }).shots).toHaveLength(1);
});
`;

function checkFailureExplains(folder) {
  appendFileSync(join(folder, "enemies.ts"), CLINGER);
  writeFileSync(join(folder, "clinger.test.ts"), FAILING_TEST);
  const env = { ...process.env, NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync("npm", ["test"], { cwd: folder, env, encoding: "utf8" });
  const output = stdout + stderr;
  assert.equal(status, 1, output);
  assert.match(output, /clinger +held fire .*point-blank/);
  assert(existsSync(join(folder, /Plot: (\S+)/.exec(output)[1])), "The plot was not saved");
}

async function checkPlaying(folder) {
  const command = join(folder, "node_modules/.bin/softkey-squadron");
  const flags = ["serve", "--with", "enemies.ts", "--port", "0"];
  const server = spawn(command, flags, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const address = addressOf(server);
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
    const sitsAt = (reach) =>
      page.waitForFunction((gap) => {
        const { player, enemies } = squadron.lab.world;
        return enemies.some(({ kind, y }) => kind === "clinger" && Math.abs(player.y - y - gap) < 0.5);
      }, reach);
    await page.goto(`${await address}?with&debug`);
    await page.waitForFunction(() => globalThis.squadron?.lab?.world.scene.name === "dusk");
    for (const name of ["Enemies", "Clinger", "Fly it"]) await tap(name);
    await sitsAt(40);

    for (const name of ["Pause", "Tune"]) await tap(name);
    await expect(page.getByRole("slider", { name: "Reach" })).toBeVisible();
    const module = join(folder, "enemies.ts");
    writeFileSync(module, readFileSync(module, "utf8").replace("px(40,", "px(90,"));
    await expect(page.getByRole("status")).toHaveText("Your module is reloaded.", { timeout: 30_000 });
    for (const name of ["Scene", "Fly it"]) await tap(name);
    await sitsAt(90);
  } finally {
    server.kill();
    await browser.close();
  }
}

async function checkSite(folder, stage, enemy) {
  const site = await serve(folder);
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
    await page.goto(`${site.url}?debug`);
    await page.getByText("Ready offline").waitFor();
    site.stop();
    await page.reload();
    await page.getByRole("button", { name: stage, exact: true }).tap();
    await page.waitForFunction((name) => squadron.world.enemies.some(({ kind }) => kind === name), enemy);
  } finally {
    site.stop();
    await browser.close();
  }
}

export async function checkNewProject(command, folder) {
  execFileSync(command, ["init", folder], { stdio: "inherit" });
  const npm = (...args) => execFileSync("npm", args, { cwd: folder, stdio: "inherit" });
  npm("install", "--no-audit", "--no-fund");
  npm("test");
  npm("run", "typecheck");
  npm("run", "build");
  await checkSite(join(folder, "site"), "Dusk", "moth");
  await checkSite(checkSquad(folder), "Heronry", "heron");
  npm("run", "sim", "--", "--tune", "shadow.speed=40..160", "--pilot", "novice,expert");
  checkFailureExplains(folder);
  await checkPlaying(folder);
}
