import { nemesesIn } from "../../src/save/nemeses.ts";
import { offlineWithFriend } from "./harness/friend.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";
import { standInForSharing } from "./stand-ins/sharing.ts";

/** Has the expert fly, fast, and holds the game still at the very tick at which `isDone` holds of the world. */
async function flyUntil({ page }, isDone) {
  await page.evaluate(`{
    let speed = 400;
    squadron.pilot = "expert";
    Object.defineProperty(squadron, "speed", {
      configurable: true,
      get: () => (speed === 400 && (${isDone})(squadron.world) ? 0 : speed),
      set: (given) => void (speed = given),
    });
  }`);
  await page.waitForFunction(() => squadron.speed === 0, null, { timeout: 150_000 });
  await page.evaluate(() => Object.assign(squadron, { speed: 0, pilot: undefined }));
}

const cardsOf = ({ offers }) => offers.map(({ name }) => name);

/** Lines up with the first card by one drag, and flies into it by another. */
async function dragToCard(game) {
  const { width } = await game.page.locator("#field").boundingBox();
  const [card, plane] = await game.world(({ offers, player: { x, y } }) => [offers[0], { x, y }]);
  for (const [dx, dy] of [
    [card.x - plane.x, 0],
    [0, card.y - plane.y],
  ]) {
    const [across, down] = [dx, dy].map((px) => (px * width) / 240);
    await game.fingers.drag(195 - across / 2, 360 - down / 2, across, down, 8);
    await game.ticks(30);
  }
}

test("offline, a race is drafted by touch across a reload and won, and a friend fights its nemesis", async ({
  game,
  page,
  site,
  browser,
}, { project }) => {
  const { friend, faults } = await offlineWithFriend({ game, site, browser }, project.use);
  const system = await standInForSharing(page);

  await game.debug({ speed: 0 });
  await game.tap("Arms Race", "Alert 2");
  await expect(game.button("Fly alert 2")).toBeDisabled();
  await inspect(page);
  await page.locator("[data-arrow=left]").tap();
  await game.tap("Alert 1", "Fly alert 1");
  // It must be won whatever the seed, which is left to chance.
  await game.world(({ player }) => Object.assign(player, { lives: 50 }));
  await flyUntil(game, ({ offers }) => offers.length > 0);
  const cards = await game.world(cardsOf);

  await game.open();
  await game.tap("Continue");
  await game.ticks(70);
  expect(await game.world(cardsOf)).toEqual(cards);
  await dragToCard(game);
  expect(await game.world(({ player }) => player.upgrades)).toEqual([cards[0]]);
  await game.tap("Pause");
  await expect(page.getByRole("list", { name: "Your build" }).getByRole("listitem")).toHaveCount(1);
  await game.tap("Resume");
  await flyUntil(
    game,
    ({ stage, progress }) => stage === 5 && progress.phase === "tally" && progress.elapsed > 380,
  );

  // Scores and nemeses are kept only without ?debug.
  await game.open("");
  await game.tap("Continue");
  await expect(page.getByText(/new upgrades have joined the draft/)).toBeVisible();
  await expect(game.button("Fly alert 2")).toBeFocused();
  await inspect(page);
  await game.tap("Nemesis", "Send");
  const link = (await system.sendSheet()).split("\n").at(-1);
  const saved = await game.saved();
  const [{ nemesis }] = nemesesIn(saved);
  expect(saved.scores).toMatchObject([{ mode: "arms-race", level: "easy", alert: 1, won: true }]);

  await game.tap("Back", "Quit", "Arms Race", "Nemeses");
  await expect(page.getByText("You shot it down at alert 1.")).toBeVisible();
  await game.tap("Family");
  await page.locator(".family .row").last().tap();
  await expect(page.locator(".family .row").last()).toHaveAttribute("aria-current", "true");
  await page.close();

  await friend.open(`?debug${new URL(link).hash}`);
  await expect(friend.heading).toHaveText(nemesis.title);
  await inspect(friend.page);
  await friend.tap("Fight");
  await friend.world(({ player }) => Object.assign(player, { lives: 50 }));
  await friend.debug({ speed: 400, pilot: "expert" });
  await expect(friend.page.getByText("Mission complete")).toBeVisible();
  expect(await friend.world(({ progress }) => [progress.boss, progress.bossDown])).toEqual(["nemesis", true]);
  await friend.tap("Quit", "Breed your own");
  expect(await friend.world(({ mode }) => mode)).toBe("arms-race");
  expect(faults).toEqual([]);
});
