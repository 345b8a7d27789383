import { createWorld, dailyOptions, step } from "../../src/sim/internal.ts";
import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";
import { standInForDate } from "./stand-ins/date.ts";
import { standInForSharing } from "./stand-ins/sharing.ts";

const [TODAY, TOMORROW] = ["2027-03-01", "2027-03-02"];

// Thirteen hours ahead of UTC, so the player's date is not the world's.
test.use({ timezoneId: "Pacific/Auckland", viewport: { width: 320, height: 568 }, serviceWorkers: "block" });

/** The tick at which today's Daily ends for a player who never steers. */
function lastTick() {
  const world = createWorld(dailyOptions(TODAY));
  while (world.status === "playing") step(world, { dx: 0, dy: 0, fire: true, bomb: false });
  return world.tick;
}

/** Scores count only without ?debug, so the run is hurried with it, and then continued for its last second without. */
async function flyDaily(game) {
  await game.open();
  await game.page.evaluate((until) => {
    Object.defineProperty(squadron, "speed", { get: () => (squadron.world?.tick >= until ? 0 : 400) });
  }, lastTick() - 60);
  await game.tap("Daily", "Play");
  await game.page.waitForFunction(() => squadron.speed === 0);
  await game.tap("Pause");
  await game.open("");
  await game.tap("Continue");
  await expect(game.button("Retry")).toBeVisible();
}

test("a Daily starts a streak, is shared as text and a picture, and turns over at midnight", async ({
  game,
  page,
}) => {
  const setTime = await standInForDate(page, `${TODAY}T23:59`);
  const system = await standInForSharing(page);
  await flyDaily(game);
  await expect(game.heading).toHaveText(`Daily ${TODAY}`);
  await inspect(page);

  await game.tap("Debrief");
  await expect(page.getByRole("term").first(), "it has one stage, so none was reached").toHaveText("Stage");
  await game.tap("Back", "Share");
  await game.tap("Share text");
  expect(await system.sendSheet()).toMatch(new RegExp(`Daily ${TODAY}\n.+ pts\\..+Streak: 1\n`, "s"));
  await game.tap("Share picture");
  expect((await system.sendSheet()).slice(1, 4)).toBe("PNG");
  await inspect(page);
  await game.tap("Back");

  await setTime(`${TOMORROW}T00:01`);
  await expect(game.button("Retry")).toContainText(TOMORROW);
  await game.tap("Retry", "Pause");
  await expect(game.heading).toHaveText(`Daily ${TOMORROW}`);
  await game.tap("Quit", "Modes");
  await expect(game.button("Daily")).toHaveText(new RegExp(`${TOMORROW}.+Streak: 1`));
  await setTime("2027-03-03T00:01");
  await expect(game.button("Daily")).toContainText("2027-03-03");
  await expect(game.button("Daily")).not.toContainText("Streak");
  await game.tap("Daily", "Calendar");
  await expect(page.getByLabel(new RegExp(`${TODAY}: (flown|finished)`))).toBeVisible();
  await game.tap(`${TOMORROW}: not flown`);
  await expect(page.getByText("it will not count for your streak")).toBeVisible();
  await expect(game.heading).toHaveText(`Daily ${TOMORROW}`);
});

test("a best run is proved, sent with its ghost, and offered again after a reload", async ({
  game,
  page,
}) => {
  await standInForDate(page, `${TODAY}T08:00`);
  const system = await standInForSharing(page);
  await flyDaily(game);
  await game.tap("Quit", "Daily");
  await expect(page.getByRole("switch", { name: "Race ghost" })).toBeChecked();
  await game.tap("Back", "Modes", "Replays", `Daily ${TODAY}`);
  await expect(page.getByText(/^Proved/)).toBeVisible();
  await inspect(page);
  const [download] = await Promise.all([page.waitForEvent("download"), game.tap("Save")]);
  await game.tap("Challenge");
  const link = (await system.sendSheet()).split("\n").at(-1);
  expect(link.length).toBeLessThanOrEqual(2000);

  await game.tap("Back", "Open");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.tap("Choose a file")]);
  await chooser.setFiles(await download.path());
  await expect(page.getByText(/^Proved/)).toBeVisible();
  await game.tap("Race it", "Pause", "Quit");
  await expect(game.button("Race it"), "the file need not be opened again").toBeVisible();
  await game.tap("Back");
  await expect(game.heading).toHaveText("Main menu");

  await game.open(`${new URL(link).search}&debug`);
  await page.reload();
  await expect(page.getByText("Their ghost flies with you.")).toBeVisible();
  await inspect(page);
  await game.tap("Play");
  await game.ticks(1);
  await game.tap("Pause");
  const {
    runs: [run],
    scores,
  } = await game.saved();
  expect(run).toMatchObject({ toBeat: scores[0].points, ghost: { score: scores[0].points } });
});
