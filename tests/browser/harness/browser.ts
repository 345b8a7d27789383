import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";

const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/usr/bin/chromium-browser",
  "/usr/bin/google-chrome",
  "/snap/bin/chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

export function findBrowser() {
  const { CHROME_PATH } = process.env;
  const found = (CHROME_PATH ? [CHROME_PATH] : [...USUAL_PLACES, chromium.executablePath()]).find(existsSync);
  if (found) return found;
  throw new Error(
    `No Chrome or Chromium was found${CHROME_PATH ? ` at ${CHROME_PATH}` : ""}. ` +
      "Install one, run `npx playwright install chromium`, or set CHROME_PATH to one.",
  );
}

/** These flags give WebGL with no GPU. */
export const launchOptions = (...flags: string[]) => ({
  executablePath: findBrowser(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
});
