import { expect, gameIn, watchFaults } from "./index.ts";

/** Gives a second player, in a fresh profile. Both have visited once, and the site is then gone. `game` is left open. */
export async function offlineWithFriend({ game, site, browser }, options) {
  const context = await browser.newContext(options);
  const faults = watchFaults(context);
  const friend = await gameIn(await context.newPage(), site);
  for (const each of [friend, game]) {
    await each.open();
    await expect(each.page.getByText("Ready offline")).toBeVisible();
    await each.page.goto("about:blank");
  }
  site.stop();
  await game.cdp.send("Network.clearBrowserCache");
  await game.open();
  return { friend, faults };
}
