import type { Browser, BrowserContextOptions } from "@playwright/test";
import sharp from "sharp";
import { HEIGHT, ticks, type World } from "../../src/sim/internal.ts";
import { PHONE, setUpCamera, withCamera } from "./camera.ts";
import { type Battle, bossFight, dogfight, highlight, type Rate } from "./scenes.ts";
import { squeeze } from "./sheet.ts";

/** A still is judged over a moment, and comes at the end of a run-up in which smoke and explosions gather. */
const MOMENT_SECONDS = 0.3;
const RUN_UP_SECONDS = 2;
const STRIP = { gapPx: 4, scale: 2 };

export const runUp = (battle: Battle, rate: Rate): World[] =>
  highlight(battle, rate, MOMENT_SECONDS, RUN_UP_SECONDS);

export const isLast = (index: number): boolean => index === ticks(RUN_UP_SECONDS + MOMENT_SECONDS) - 1;

async function screenshot(
  browser: Browser,
  url: string,
  device: BrowserContextOptions,
  worlds: World[],
): Promise<Buffer> {
  const page = await browser.newPage(device);
  await (await setUpCamera(page, url)).film(worlds, isLast);
  const picture = await page.screenshot({ animations: "disabled" });
  await page.close();
  return squeeze(sharp(picture));
}

export function onPhone(browser: Browser, url: string): Promise<Buffer> {
  return screenshot(browser, url, PHONE, runUp({ stage: 1 }, bossFight));
}

export function onDesktop(browser: Browser, url: string): Promise<Buffer> {
  return screenshot(browser, url, { viewport: { width: 1280, height: 720 } }, runUp({ stage: 2 }, dogfight));
}

/** The five stages side by side. */
export async function stageStrip(browser: Browser, url: string): Promise<Buffer> {
  const panels: Buffer[] = [];
  await withCamera(browser, url, async (camera) => {
    for (const [index, rate] of [dogfight, bossFight, dogfight, bossFight, bossFight].entries()) {
      panels.push(...(await camera.film(runUp({ stage: index + 1 }, rate), isLast)));
    }
  });
  const join = { across: panels.length, shim: STRIP.gapPx, background: "transparent" };
  const strip = await sharp(panels, { join }).png().toBuffer();
  return squeeze(sharp(strip).resize({ height: HEIGHT * STRIP.scale, kernel: "nearest" }));
}
