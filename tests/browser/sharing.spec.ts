import { readFileSync } from "node:fs";
import { readSave } from "../../src/save/read-save.ts";
import { expect, gameIn, test } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";
import { standInForSharing } from "./stand-ins/sharing.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const SAVE = readFileSync(new URL("../fixtures/save-2.json", import.meta.url), "utf8");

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

async function openBackup(game) {
  await game.open();
  await game.tap("Settings", "Your save");
}

async function pick({ page, tap }, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Choose a file")]);
  await chooser.setFiles(files);
}

const fileOf = (text) => ({ name: "save.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("a save travels as a file and as a code, and a bad code changes nothing", async ({
  game,
  page,
  browser,
  site,
}) => {
  async function onNewPhone(use) {
    const context = await browser.newContext();
    const phone = await gameIn(await context.newPage(), site);
    await standInForSharing(phone.page);
    await openBackup(phone);
    await use(phone);
    await context.close();
  }

  const system = await standInForSharing(page);
  const save = JSON.parse(JSON.stringify(readSave(SAVE).save));
  await game.seed(save);
  await openBackup(game);
  await game.tap("Copy a code");
  await expect(page.getByRole("status")).toContainText("copied");
  const code = await system.clipboard();
  const [download] = await Promise.all([page.waitForEvent("download"), game.tap("Export a file")]);
  await expect(page.getByRole("status")).toContainText(download.suggestedFilename());
  const file = await download.path();
  await page.close();

  await onNewPhone(async (phone) => {
    await phone.tap("Open");
    await pick(phone, []);
    await expect(phone.page.getByRole("status")).toBeEmpty();
    await pick(phone, file);
    await expect.poll(phone.saved).toEqual(save);
  });

  await onNewPhone(async (phone) => {
    await phone.tap("Open");
    await phone.page.getByRole("textbox").fill(code.slice(0, -9));
    await phone.tap("Open");
    await expect(phone.page.getByRole("status")).toContainText("damaged");
    expect(await phone.saved()).toBeNull();
    await phone.page.getByRole("textbox").fill(code);
    await phone.tap("Open");
    await expect.poll(phone.saved).toEqual({ ...save, replays: [] });
  });
});

test("on an iPhone's home screen the file goes to the share sheet, which may be cancelled", async ({
  game,
  page,
}) => {
  const system = await standInForSharing(page, { standalone: true });
  await game.seed({ reached: { stage: 4, boss: 3 } });
  await openBackup(game);
  await game.tap("Export a file");
  await system.cancelSheet();
  await expect(page.getByRole("status")).toBeEmpty();
  await game.tap("Export a file");
  expect(JSON.parse(await system.sendSheet()).reached.stage).toBe(4);
  await expect(page.getByRole("status")).toContainText("shared");
});

test("a code that the browser will not copy is shown, and not called copied", async ({ game, page }) => {
  const system = await standInForSharing(page);
  await openBackup(game);
  await system.denyClipboard();
  await game.tap("Copy a code");
  await expect(page.getByRole("textbox")).toHaveValue(/^SQUADRON:/);
  await expect(page.getByRole("status")).toBeEmpty();
});

test("a challenge goes to the share sheet, and cancelling that copies nothing", async ({ game, page }) => {
  const system = await standInForSharing(page);
  await game.seed({ settings: { level: "ace" } });
  await game.open("?debug&play=endless");
  await game.debug({ speed: 100 });
  await game.tap("Challenge");
  await system.cancelSheet();
  await game.tap("Challenge");
  expect(await system.sendSheet()).toContain("?challenge=endless-ace-");
  expect(await system.clipboard()).toBeUndefined();
});

for (const [choice, seed, entered] of [
  ["The imported run", 4242, 120],
  ["The run here", 7, 187650],
]) {
  test(`importing a second run asks which to keep: ${choice}`, async ({ game, page }) => {
    const [run] = readSave(SAVE).save.runs;
    await game.seed({ runs: [{ ...run, checkpoint: { ...run.checkpoint, seed: 7, score: 120 } }] });
    await openBackup(game);
    await game.tap("Open");
    const before = await game.saved();
    await pick(game, fileOf(SAVE));
    await expect(game.heading).toHaveText("Two runs");
    await inspect(page);
    await game.tap("Back");
    expect(await game.saved()).toEqual(before);

    await pick(game, fileOf(SAVE));
    await game.tap(choice);
    await expect(page.getByRole("status")).toContainText("imported");
    const after = await game.saved();
    expect(after.runs[0].checkpoint.seed).toBe(seed);
    expect(after.scores.map(({ points }) => points)).toContain(entered);
  });
}

test("with no WebGL the save can still be exported", async ({ game, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await game.seed({ reached: { stage: 4, boss: 3 } });
  await game.open();
  await game.tap("Your save");
  const [download] = await Promise.all([page.waitForEvent("download"), game.tap("Export a file")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).reached.stage).toBe(4);
});
