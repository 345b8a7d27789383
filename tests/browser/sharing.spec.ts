import { expect, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const battleOf = ({ mode, level, seed }) => ({ mode, level, seed });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a challenge opens the same battle, with the score to beat", async ({ game, page }) => {
  // A desktop Chrome has a share sheet on some systems, which a test cannot work.
  await page.addInitScript(() => delete Navigator.prototype.share);
  await game.seed({ settings: { level: "ace" } });
  await game.open("?debug&play=endless");
  await game.debug({ speed: 100 });
  await game.tap("Challenge");
  await expect(page.getByRole("status")).toContainText("copied");
  const battle = await game.world(battleOf);
  const score = await game.world(({ score }) => score.toLocaleString("en-GB"));

  await game.open(`${new URL(await clipboard(page)).search}&debug`);
  await inspect(page);
  await game.tap("Play");
  expect(battle.mode).toBe("endless");
  expect(await game.world(battleOf)).toEqual(battle);
  await expect(page.getByText(`To beat: ${score}`)).toBeVisible();
});

test("a damaged link says so and leaves the game usable", async ({ game, page }) => {
  await game.open("?debug&challenge=endless-ace-12");
  await expect(page.getByRole("status")).toContainText("damaged");
  await game.tap("Play");
  await game.ticks(1);
});

test("a save travels as a file and as a code, and a bad code changes nothing", async ({ game, page }) => {
  const progress = { reached: { stage: 4, boss: 3 } };
  async function startAfresh() {
    await page.evaluate(() => localStorage.clear());
    await game.open();
    await game.tap("Settings", "Your save");
  }

  await game.open();
  await game.tap("Hangar", "Plane: Kestrel");
  const save = { ...(await game.saved()), ...progress };
  await page.evaluate((text) => localStorage.setItem("softkey-squadron", text), JSON.stringify(save));
  await game.open();
  await game.tap("Settings", "Your save", "Copy a code");
  await expect(page.getByRole("status")).toContainText("copied");
  const code = await clipboard(page);
  const [download] = await Promise.all([page.waitForEvent("download"), game.tap("Export a file")]);

  await startAfresh();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.tap("Import a file")]);
  await chooser.setFiles(await download.path());
  await expect.poll(game.saved).toEqual(save);

  await startAfresh();
  await game.tap("Paste a code");
  await page.getByRole("textbox").fill(code.slice(0, -9));
  await game.tap("Import");
  await expect(page.getByRole("status")).toContainText("damaged");
  expect(await game.saved()).toBeNull();
  await page.getByRole("textbox").fill(code);
  await game.tap("Import");
  await expect.poll(game.saved).toEqual(save);
});
