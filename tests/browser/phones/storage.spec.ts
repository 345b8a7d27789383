import { readFileSync } from "node:fs";
import { EMPTY_SAVE } from "../../../src/save/save.ts";
import { fillArchive, SAVE_KEY } from "../harness/save.ts";
import { expect, test } from "./kit/index.ts";

const FIRST_SAVE = readFileSync(new URL("../../fixtures/save-1.json", import.meta.url), "utf8");
const CANNOT_SAVE = /cannot save/;

const stored = ({ page }, key = SAVE_KEY) => page.evaluate((key) => localStorage.getItem(key), key);

async function store({ page }, text) {
  await page.addInitScript(
    ([key, text]) => localStorage.length || localStorage.setItem(key, text),
    [SAVE_KEY, text],
  );
}

/** Fills the origin's real quota, to the last character. */
const fillStorage = ({ page }) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });

test("when storage cannot even be read, the game plays and says so once", async ({ phone, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await phone.takeOff();
  await expect(phone.notice).toHaveText(CANNOT_SAVE);
  await phone.wait();
  await phone.fly(600);
  const world = await phone.snapshot();
  await phone.tap("Pause", "Quit", "Continue");
  expect(await phone.snapshot()).toBe(world);
  await expect(phone.notice).toBeEmpty();
});

test("when storage is full the old save stays, and saving resumes once there is room", async ({
  phone,
  page,
}) => {
  await phone.seed({ reached: { stage: 3, boss: 2 } });
  await phone.open();
  const old = await stored(phone);
  await fillStorage(phone);
  await phone.tap("Play");
  await phone.frames(2, 20);
  await expect(phone.notice).toHaveText(CANNOT_SAVE);
  await phone.frames(2, 30_000);
  await phone.tap("Pause");
  await expect(phone.notice).toBeEmpty();
  expect(await stored(phone)).toBe(old);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await phone.tap("Resume", "Pause");
  expect(await phone.saved()).toMatchObject({
    reached: { stage: 3 },
    runs: [{ exact: { world: await phone.snapshot() } }],
  });
});

test("a warning that comes as the game is hidden waits for the player's return", async ({ phone, page }) => {
  await phone.takeOff();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await phone.hide();
  await phone.wait();
  await phone.show();
  await expect(phone.notice).toHaveText(CANNOT_SAVE);
});

test("with storage full, the import, the pause and the lab all say so", async ({ phone, page }) => {
  await phone.open();
  await fillStorage(phone);
  await page.evaluate(fillArchive);
  await phone.tap("Settings", "Your save", "Open");
  await page.getByRole("textbox").fill(FIRST_SAVE);
  await phone.tap("Open");
  await expect(phone.notice).toHaveText("Nothing has changed. Storage is full or blocked.");
  await phone.tap("Back", "Back", "Back", "Play", "Pause");
  await expect(phone.button("Quit")).toContainText("Cannot save");
  await phone.tap("Quit", "AI lab");
  await phone.frames(1);
  await phone.tap("Share", "Keep");
  await expect(page.getByText("Cannot save: share it")).toBeVisible();
});

test("an import that only the archive has room for says what was left out", async ({ phone, page }) => {
  await phone.open();
  await fillStorage(phone);
  await phone.tap("Settings", "Your save", "Open");
  await page.getByRole("textbox").fill(FIRST_SAVE);
  await phone.tap("Open");
  await expect(phone.notice).toHaveText(/Only its scores and waves could be stored/);
  await expect(phone.notice).toHaveText(CANNOT_SAVE);
});

test("a save of version 1 opens whole, and its scores and waves move to the archive", async ({ phone }) => {
  await store(phone, FIRST_SAVE);
  await phone.open();
  await expect.poll(async () => JSON.parse(await stored(phone))).toMatchObject({ scores: [], waves: [] });
  await phone.open();
  const { scores, waves, medals, run } = JSON.parse(FIRST_SAVE);
  // The guns had four levels, and now have ten.
  const runs = [{ checkpoint: { ...run.checkpoint, power: 5 } }];
  expect(await phone.saved()).toMatchObject({ scores, waves, medals, runs, version: EMPTY_SAVE.version });
  await phone.tap("Scores");
  await expect(phone.page.getByRole("cell", { name: "412,300" })).toBeVisible();
  await expect(phone.notice).toBeEmpty();
});

test("a lost run from other rules asks for a continue again", async ({ phone }) => {
  await store(phone, FIRST_SAVE.replace('"lives": 2', '"lives": 0'));
  await phone.open();
  await phone.tap("Continue");
  await expect(phone.button("End the run")).toContainText("187,650");
  await phone.tap("Continue");
  expect(await phone.world(({ score, continues }) => [score, continues])).toEqual([93820, 2]);
});

test("resuming in one tab asks before it replaces another's run, whose score is kept", async ({
  phone,
  newTab,
}) => {
  const other = await newTab();
  const scores = [];
  for (const tab of [phone, other]) {
    await tab.takeOff();
    await tab.debug({ pilot: "expert" });
    await tab.fly(700 + 300 * scores.length);
    await tab.tap("Pause");
    scores.push(await tab.world(({ score }) => score));
  }
  await expect(phone.button("Quit")).toContainText("Another run is kept");
  await phone.tap("Resume", "This run");
  await expect
    .poll(async () => (await phone.saved()).scores.map(({ points }) => points))
    .toContain(scores[1]);
  expect((await phone.saved()).runs[0].checkpoint.score).toBe(scores[0]);

  await expect(other.button("Quit")).toContainText("Another run is kept");
  await other.tap("Resume", "The saved run");
  expect(await other.snapshot()).toBe(await phone.snapshot());
});

for (const [name, text, reason] of [
  ["is cut short", FIRST_SAVE.slice(0, 900), /damaged.*set aside/],
  ["is from a newer version", JSON.stringify({ ...EMPTY_SAVE, version: 99 }), /newer.*set aside/],
]) {
  test(`a save that ${name} is set aside untouched, and the player is told`, async ({ phone }) => {
    await store(phone, text);
    // A link has news of its own, and both must be told.
    await phone.open("?debug&challenge=cut");
    await expect(phone.notice).toHaveText(reason);
    await expect(phone.notice).toHaveText(/link is damaged/);
    await phone.tap("Play", "Pause");
    await phone.open();
    await expect(phone.button("Continue")).toBeVisible();
    await expect(phone.notice).toBeEmpty();
    expect(await stored(phone, `${SAVE_KEY}.aside.1`)).toBe(text);
  });
}

test("two tabs each set a score, and both are kept", async ({ phone, newTab }) => {
  // Scores count only without ?debug, so each run is lost with it, and then ended without.
  const tabs = [phone, await newTab()];
  const scores = [];
  await phone.seed({ settings: { level: "ace" } });
  for (const tab of tabs) {
    await tab.takeOff();
    await tab.fingers.drag(200, 400, 30 * scores.length, 0, 1);
    await tab.lose();
    scores.push(await tab.world(({ score }) => score));
    await tab.open("");
    await tab.tap("Continue");
  }
  await tabs[0].tap("End the run");
  // One tab's write takes a moment to reach another, though less than a player takes to switch.
  await expect
    .poll(async () => (await tabs[1].saved()).scores.map(({ points }) => points))
    .toContain(scores[0]);
  await tabs[1].tap("End the run");
  const points = async () => (await phone.saved()).scores.map(({ points }) => points).sort();
  await expect.poll(points).toEqual(scores.sort());
});

test("markup in a name stays text", async ({ phone, page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { scores, waves } = JSON.parse(readFileSync("tests/fixtures/save-2.json", "utf8"));
  await phone.seed({
    settings: { level: scores[0].level },
    scores: [{ ...scores[0], initials: "<b>" }],
    waves: [{ ...waves[0], name: markup }],
  });
  await phone.open();
  await phone.tap("Scores");
  await expect(page.getByRole("cell", { name: "<b>" })).toBeVisible();
  await phone.tap("Back", "AI lab");
  await phone.frames(1);
  await phone.tap("Waves", markup, "Share");
  await expect(page.getByText(markup).first()).toBeVisible();
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("lasting storage is asked for once, when there is first something to keep", async ({ phone, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++asked > 0;
  });
  await phone.open();
  expect(await page.evaluate(() => asked)).toBe(0);
  await phone.tap("Play", "Pause", "Resume", "Pause");
  expect(await page.evaluate(() => asked)).toBe(1);
});
