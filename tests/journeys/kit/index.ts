/** `test` here gives each test a `game` at its title, in the project's browser, and fails it on any fault in the page. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../../browser/harness/site.ts";
import { firefox } from "../drivers/firefox.ts";
import { webkit } from "../drivers/webkit.ts";
import { gameIn } from "./game.ts";

export { expect };

const BROWSERS = { firefox, webkit };

export const test = base.extend({
  home: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const home = await mkdtemp(join(tmpdir(), "journeys-"));
      await use(home);
      await rm(home, { recursive: true, maxRetries: 5 });
    },
    { scope: "worker" },
  ],

  /** Firefox's own settings. */
  preferences: [{}, { scope: "worker", option: true }],

  driver: [
    async ({ home, preferences }, use, { project }) => {
      const driver = await BROWSERS[project.name](home, preferences);
      await use(driver);
      await driver.close();
    },
    { scope: "worker" },
  ],

  /** Serves the game at a new address, which to the game is a new phone. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async newSite({}, use) {
    const sites = [];
    await use(async () => sites[sites.push(await serve()) - 1]);
    for (const site of sites) site.stop();
  },

  site: async ({ newSite }, use) => use(await newSite()),

  async game({ driver, site }, use, info) {
    const game = gameIn(driver);
    await game.open(site);
    await use(game);
    if (info.status !== "passed") await game.look("failure");
    await game.leave();
  },
});
