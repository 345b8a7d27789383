/** `phone` is the harness's `game`, on a handset whose clock stands still until a test moves it. */
import { refuseGroundWorker } from "../../../../scripts/capture/no-ground-worker.ts";
import { START_DELAY_MS } from "../../../../src/platform/updates.ts";
import { test as base, expect, gameIn } from "../../harness/index.ts";
import { holdClock } from "./clock.ts";

export { expect };

/** Longer than any countdown, last word or notice. */
const A_WHILE_MS = 30_000;

/** Playwright keeps every page visible, so the page is told otherwise. */
function setVisibility(state) {
  Object.defineProperties(document, {
    visibilityState: { value: state, configurable: true },
    hidden: { value: state === "hidden", configurable: true },
  });
  document.dispatchEvent(new Event("visibilitychange"));
}

/** Every page then draws the same seeds, and so flies the same battles. */
function seedRandom() {
  let state = 1;
  Math.random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export async function phoneIn(page, site, serviceWorkers = "block") {
  await page.addInitScript(holdClock);
  await page.addInitScript(refuseGroundWorker);
  await page.addInitScript(seedRandom);
  const game = await gameIn(page, site);

  const frames = (count, ms) =>
    page.evaluate(
      async ([count, ms]) => {
        for (let frame = 0; frame < count; frame++) await clock.frame(ms);
      },
      [count, ms],
    );
  /** Passes time with no frame drawn. */
  const wait = (ms = A_WHILE_MS) => page.evaluate((ms) => clock.wait(ms), ms);

  /** Flies about so many ticks, up to 2,000, in one frame. */
  async function fly(ticks) {
    await game.debug({ speed: ticks });
    await frames(1);
    await game.debug({ speed: 1 });
  }

  return {
    ...game,
    /** On a first visit, the game waits a moment before it makes its offline copy. */
    async open(query) {
      await game.open(query);
      if (serviceWorkers === "allow") await wait(START_DELAY_MS);
    },
    frames,
    wait,
    fly,
    notice: page.getByRole("status"),
    tick: () => game.world(({ tick }) => tick),
    snapshot: () => game.world((world) => JSON.stringify(world)),
    hide: () => page.evaluate(setVisibility, "hidden"),
    show: () => page.evaluate(setVisibility, "visible"),

    /** Opens the game, and flies its first tick. */
    async takeOff() {
      await game.open();
      await game.tap("Play");
      await frames(2, 20);
    },

    /** Presses Resume or Continue, and sits out the countdown. */
    async goOn(button) {
      await game.tap(button);
      await wait();
    },

    /** Flies with hands off to the end of the run, and on to the menu that follows. */
    async lose() {
      while ((await game.world(({ status }) => status)) === "playing") await fly(2000);
      await wait();
    },

    /** The page goes, and nothing that it does on its way out is stored. */
    async kill() {
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {};
        Storage.prototype.removeItem = () => {};
      });
      await game.open();
    },
  };
}

export const test = base.extend({
  // Only the tests that are about the service worker pay for installing it.
  serviceWorkers: "block",

  phone: async ({ page, site, serviceWorkers }, use) => use(await phoneIn(page, site, serviceWorkers)),

  /** Opens another tab of the same browser. */
  newTab: async ({ context, site, serviceWorkers }, use) =>
    use(async () => phoneIn(await context.newPage(), site, serviceWorkers)),
});
