/** `test` here gives each test a `site` and a `game`, and fails it on any console error or failed request. */
import { test as base, expect } from "@playwright/test";
import { EMPTY_SAVE } from "../../../src/save/save.ts";
import { launchOptions } from "./browser.ts";
import { fingersOn } from "./fingers.ts";
import { readStoredSave, SAVE_KEY } from "./save.ts";
import { serve } from "./site.ts";
import { pressButton } from "./title.ts";

export { expect };

/** Collects what goes wrong in a context's pages. A test that expects a fault takes it off the list. */
export function watchFaults(context) {
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("requestfailed", (request) => {
    const { errorText } = request.failure();
    // The browser itself calls off a request when the page moves on, as it does the favicon's.
    if (errorText !== "net::ERR_ABORTED") faults.push(`${request.url()} failed: ${errorText}`);
  });
  context.on(
    "response",
    (response) => response.status() >= 400 && faults.push(`${response.url()} was refused`),
  );
  return faults;
}

/** The game in one page, as a player and `?debug` see it. */
export async function gameIn(page, site) {
  const cdp = await page.context().newCDPSession(page);
  const button = (name) => page.getByRole("button", { name, exact: true });
  /** Reads from the run's world, in the page. `read` cannot use variables from outside itself. */
  const world = (read) => page.evaluate(`(${read})(squadron.world)`);

  return {
    page,
    cdp,
    button,
    world,
    fingers: fingersOn(cdp),
    heading: page.getByRole("heading", { level: 1 }),

    async open(query = "?debug") {
      await page.goto(site.url + query);
      await expect(page.getByRole("main").getByRole("button").first()).toBeVisible();
    },

    /** Call before `open`, for a player who has been here before. */
    async seed({ settings, ...save }) {
      const text = JSON.stringify({
        ...EMPTY_SAVE,
        ...save,
        settings: { ...EMPTY_SAVE.settings, ...settings },
      });
      await page.addInitScript(
        ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value),
        [SAVE_KEY, text],
      );
    },

    saved: () => page.evaluate(readStoredSave, SAVE_KEY),

    async tap(...names) {
      for (const name of names) await pressButton(page, name);
    },

    /** Sets `speed` or `pilot`. */
    debug: (settings) => page.evaluate((given) => void Object.assign(squadron, given), settings),

    /** Waits for so many ticks of the game, however long they take. */
    async ticks(count) {
      const until = (await world(({ tick }) => tick)) + count;
      await page.waitForFunction((tick) => squadron.world.tick >= tick, until);
    },
  };
}

export const test = base.extend({
  // With no GPU, it is several times cheaper to put the page together without pretending to have one.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  launchOptions: [({}, use) => use(launchOptions("--disable-gpu-compositing")), { scope: "worker" }],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  async site({}, use) {
    const site = await serve();
    await use(site);
    site.stop();
  },

  faults: [
    async ({ context }, use) => {
      const faults = watchFaults(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  game: async ({ page, site }, use) => use(await gameIn(page, site)),
});
