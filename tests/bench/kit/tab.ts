import { fileURLToPath } from "node:url";
import { gameIn } from "../../browser/harness/index.ts";
import { FAST_LINK, serveOver } from "./link.ts";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const PROBE = fileURLToPath(new URL("./probe.js", import.meta.url));

/** Gives `use` a first visitor's tab, with the probe in it, on a site of its own. Any error in the page is thrown. */
export async function withTab(browser, files, use, link = FAST_LINK) {
  const site = await serveOver(link, files);
  const context = await browser.newContext(PHONE);
  const failure = new Promise((_, reject) => {
    context.on("weberror", (error) => reject(error.error()));
    context.on("console", (message) => message.type() === "error" && reject(new Error(message.text())));
  });
  try {
    await context.addInitScript({ path: PROBE });
    const page = await context.newPage();
    const open = (query = "") => page.goto(site.url + query);
    return await Promise.race([failure, use({ ...(await gameIn(page, site)), open })]);
  } finally {
    await context.close();
    site.stop();
  }
}

export const FAST_FORWARD = { speed: 300, pilot: "expert" };

/**
 * Plays until the very tick at which `isDone` holds, and keeps the game still there.
 * `isDone` runs in the page. It is given the run's world and `detail`, and can use nothing else.
 */
export function play(tab, { speed, pilot }, isDone, detail) {
  return tab.page.evaluate(`{
    const isDone = ${isDone};
    const detail = ${JSON.stringify(detail)};
    squadron.pilot = ${JSON.stringify(pilot)};
    Object.defineProperty(squadron, "speed", { get: () => (isDone(squadron.world, detail) ? 0 : ${speed}) });
    probe.until(() => squadron.speed === 0);
  }`);
}

export const frames = ({ page }, count) => page.evaluate((given) => probe.after(given), count);

/** Starts a run from a fixed seed, held still, with lives to spare. Unlike an immortal run, it is saved as it goes. */
export async function startRun(tab, mode, save) {
  await tab.seed(save);
  await tab.open("?debug");
  await tab.button("Play").waitFor();
  await tab.debug({ speed: 0 });
  if (mode === "endless") await tab.tap("Modes");
  await tab.page.getByRole("button", { name: mode === "endless" ? "Endless" : /^Play$/ }).tap();
  await tab.world((world) => {
    Object.assign(world, { seed: 1, random: 1 });
    world.player.lives = 90;
  });
}
