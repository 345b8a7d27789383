import { chromium } from "@playwright/test";
import { launchOptions } from "./harness/browser.ts";
import { expect, gameIn, test, watchFaults } from "./harness/index.ts";

test("under a sub-path it can be installed, and plays by touch with the server gone", async ({ site }, {
  project,
}) => {
  // A private window is never installable, so this needs a profile of its own.
  const context = await chromium.launchPersistentContext("", { ...launchOptions(), ...project.use });
  const faults = watchFaults(context);
  const game = await gameIn(await context.newPage(), site);
  const { page, cdp } = game;

  await game.open();
  await expect(page.getByText("Ready offline")).toBeVisible();
  expect(await cdp.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  site.stop();
  await cdp.send("Network.clearBrowserCache");
  await page.reload();
  await game.tap("Play");
  const start = await game.world(({ player }) => player.y);
  await game.fingers.drag(195, 780, 0, -65);
  // The field is 390 px wide here, so 65 px of finger are 40 of the field's.
  await expect.poll(() => game.world(({ player }) => player.y)).toBeCloseTo(start - 40, 1);
  await game.debug({ speed: 4 });
  await expect.poll(() => game.world(({ score }) => score)).toBeGreaterThan(0);

  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual([
    "loaded",
    "loaded",
  ]);
  expect(faults).toEqual([]);
  await context.close();
});
