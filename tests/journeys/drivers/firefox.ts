import puppeteer, { type Keyboard } from "puppeteer-core";
import { type Driver, environmentIn, PHONE } from "./driver.ts";

const CHOSEN_FOLDER = 2;
const PATIENCE_MS = 120_000;

/** Firefox through Puppeteer, by touch. `preferences` are as in about:config. */
export async function firefox(home: string, preferences = {}): Promise<Driver & { keyboard: Keyboard }> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    // Headless, it has no WebGL.
    headless: false,
    timeout: PATIENCE_MS,
    env: environmentIn(home),
    defaultViewport: PHONE,
    extraPrefsFirefox: {
      "browser.download.folderList": CHOSEN_FOLDER,
      "browser.download.dir": home,
      "browser.download.alwaysOpenPanel": false,
      "dom.w3c_touch_events.enabled": 1,
      // On a slow machine a finger stays down for longer than Firefox allows a tap.
      "apz.max_tap_time": PATIENCE_MS,
      "ui.click_hold_context_menus.delay": PATIENCE_MS,
      ...preferences,
    },
  });
  // In the first tab, the address bar would keep the focus.
  const page = await browser.newPage();

  return {
    keyboard: page.keyboard,
    goto: (url) => page.goto(url, { timeout: 0 }),
    evaluate: (expression) => page.evaluate(expression),
    async stroke([first, ...rest]) {
      const finger = await page.touchscreen.touchStart(first.x, first.y);
      for (const { x, y } of rest) await finger.move(x, y);
      await finger.end();
    },
    async paste() {
      await page.keyboard.down("Control");
      await page.keyboard.press("v");
      await page.keyboard.up("Control");
    },
    upload: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
