/** The lab, opened as a visitor would open it. */

import type { Browser, BrowserContextOptions } from "@playwright/test";
import sharp from "sharp";
import { ticks, type World } from "../../src/sim/internal.ts";
import { pressButton } from "../../tests/browser/harness/title.ts";
import { PHONE } from "./camera.ts";
import { squeeze } from "./sheet.ts";

/** In the page. */
declare const squadron: { lab: { world: World } };

interface Visit {
  device: BrowserContextOptions;
  /** The buttons to press, from the list of enemies on. */
  buttons: (string | RegExp)[];
  /** How far into the scene it is frozen. */
  seconds: number;
}

/** The histogram of delays fills in the background. */
const FILLING_MS = 4000;

async function visit(browser: Browser, url: string, { device, buttons, seconds }: Visit): Promise<Buffer> {
  const page = await browser.newPage(device);
  const press = (name: string | RegExp): Promise<void> =>
    pressButton(page, name, (button) => button.first().click());
  await page.goto(`${url}?debug`);
  for (const name of ["AI lab", "Enemies", ...buttons]) await press(name);
  await page.waitForFunction((least) => squadron.lab.world.tick >= least, ticks(seconds));
  await press("Freeze");
  await page.waitForTimeout(FILLING_MS);
  const picture = await page.screenshot({ animations: "disabled" });
  await page.close();
  return squeeze(sharp(picture));
}

export const labOnDesktop = (browser: Browser, url: string): Promise<Buffer> =>
  visit(browser, url, {
    device: { viewport: { width: 1200, height: 700 } },
    buttons: ["Squad leader", "Tune", /^Fan/],
    seconds: 4.5,
  });

export const labOnPhone = (browser: Browser, url: string): Promise<Buffer> =>
  visit(browser, url, { device: PHONE, buttons: ["Hunter", "Tune"], seconds: 4 });
