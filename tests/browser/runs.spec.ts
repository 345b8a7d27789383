/** What the menus say of runs that are left, replaced or shared. */
import { checksum } from "../../src/sim/math/checksum.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";
import { SAVE_KEY } from "./harness/save.ts";

test("a campaign and a mission can both be continued after the tab is closed", async ({ game, page }) => {
  await game.open();
  await game.tap("Play");
  await game.ticks(10);
  await game.tap("Pause", "Quit", "Modes", "Missions", "Fly Coral Strait");
  await game.ticks(10);
  await game.tap("Pause");
  await expect(game.button("Quit")).toContainText("Your run is kept");
  await game.open();
  await expect(game.button("Continue")).toContainText("Mission, stage 1");
  for (const [width, height] of [
    [320, 568],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await inspect(page);
  }
  await game.tap("Continue Campaign");
  expect(await game.world(({ mode, tick }) => [mode, tick >= 10])).toEqual(["campaign", true]);
});

test("the debrief counts the time flown before a run went back to the start of its wave", async ({
  game,
  page,
}) => {
  await game.open();
  await game.tap("Play");
  await game.ticks(10);
  await game.tap("Pause", "Quit");
  const [run] = (await game.saved()).runs;
  const logged = { ...run.logged, ticks: 3 * 3600 };
  const runs = [{ ...run, exact: null, replay: null, logged }];
  await page.evaluate(
    ([key, change]) =>
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), ...change })),
    [SAVE_KEY, { runs }],
  );
  await game.open();
  await game.tap("Continue");
  await game.ticks(10);
  await game.world(({ player }) => Object.assign(player, { lives: 0 }));
  await game.tap("End the run", "Debrief");
  await expect(page.locator("figcaption")).toHaveText(/^3:00.*3:\d\d$/);
  await expect(page.locator(".facts > div", { hasText: "Time" })).toHaveText(/^Time3:\d\d$/);
});

test("another day's Daily says that it will not count", async ({ game, page }) => {
  const battle = "daily-normal-20240102-500";
  await game.open(`?challenge=${battle}-${checksum(battle)}`);
  await expect(page.getByText("it will not count for your streak")).toBeVisible();
  await inspect(page);
});
