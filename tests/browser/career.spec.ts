import { chromium } from "@playwright/test";
import { standingsOf } from "../../src/career/medals.ts";
import { RANKS, rankOf } from "../../src/career/ranks.ts";
import { totalOf } from "../../src/career/totals.ts";
import { describe } from "../../src/career/unlocks.ts";
import { STAGES } from "../../src/sim/content/index.ts";
import { inEnglish } from "../../src/sim/message.ts";
import { launchOptions } from "./harness/browser.ts";
import { expect, gameIn, test, watchFaults } from "./harness/index.ts";
import { inspect } from "./harness/inspect.ts";

const FLY = `Fly ${STAGES[0].title}`;
const [FIRST] = RANKS[1].opens;

async function finishRun(game) {
  await game.debug({ speed: 400, pilot: "expert" });
  await expect(game.button("Retry")).toBeVisible({ timeout: 150_000 });
  await game.debug({ speed: 1, pilot: undefined });
}

/** From the title and back: the rank and the medals are on show, and what the first rank opens is fitted. */
async function expectCareer(game, save) {
  await expect(game.page.locator(".rank")).toContainText(inEnglish(rankOf(save).title));
  await game.tap("Modes", "Missions");
  const won = standingsOf(save, 1, "normal").filter(({ won }) => won);
  await expect(game.page.locator(".medal[data-won=true] b")).toHaveText(won.map(({ title }) => title));
  await game.tap("Hangar", "Modules");
  await expect(game.button(describe(FIRST).title)).toBeEnabled();
  await expect(game.button(describe(FIRST).title)).toHaveAttribute("aria-pressed", "true");
  await game.tap("Back", "Back", "Back", "Back");
}

test("offline, a new player wins a medal and a rank, flies what it opens, and keeps it all", async ({
  site,
}, { project, outputDir }) => {
  test.slow();
  /** A phone's profile is a folder, so it outlasts its browser. */
  async function onPhone(name, use) {
    const options = { ...launchOptions("--disable-gpu-compositing"), ...project.use };
    const context = await chromium.launchPersistentContext(`${outputDir}/${name}`, options);
    const faults = watchFaults(context);
    const game = await gameIn(context.pages()[0], site);
    await game.open();
    await expect(game.page.getByText("Ready offline")).toBeVisible();
    const result = await use(game);
    await context.close();
    expect(faults).toEqual([]);
    return result;
  }

  const other = await onPhone("other", async (game) => {
    await game.tap("Play");
    await game.debug({ speed: 20, pilot: "expert" });
    await game.page.waitForFunction(() => squadron.world.tally.kills > 0);
    await game.debug({ speed: 0 });
    await game.tap("Pause");
    return game.saved();
  });

  const earned = await onPhone("own", async (game) => {
    site.stop();
    await game.open();
    await game.tap("Modes", "Missions", "Hangar", "Modules");
    await expect(game.button(describe(FIRST).title)).toBeDisabled();
    await game.tap("Back", "Back", FLY);
    await finishRun(game);
    await expect(game.page.getByText("New!", { exact: true }).first()).toBeVisible();
    await expect(game.page.getByText("Promoted!")).toBeVisible();

    await game.tap("Missions", "Hangar", "Modules", describe(FIRST).title, "Back", "Back", FLY);
    await game.ticks(1);
    expect(await game.world(({ mode, player }) => [mode, player.modules])).toEqual(["mission", [FIRST.name]]);
    await game.tap("Pause", "Quit");
    return game.saved();
  });

  const file = `${outputDir}/save.json`;
  await onPhone("own", async (game) => {
    await expectCareer(game, earned);
    await game.tap("Settings", "Your save");
    const [download] = await Promise.all([game.page.waitForEvent("download"), game.tap("Export a file")]);
    await download.saveAs(file);
  });

  await onPhone("other", async (game) => {
    await game.tap("Settings", "Your save");
    for (let imports = 0; imports < 2; imports++) {
      await game.tap("Open");
      const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.tap("Choose a file")]);
      await chooser.setFiles(file);
      await expect(game.page.getByRole("status")).toContainText("imported");
    }
    await game.open();
    const merged = await game.saved();
    expect(merged.medals).toEqual(expect.arrayContaining(earned.medals));
    expect(totalOf(merged.career, "kills")).toBe(
      totalOf(earned.career, "kills") + totalOf(other.career, "kills"),
    );
    await expectCareer(game, merged);
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" });

  test("a mission's results fit, and their goal is flown with one tap", async ({ game, page }) => {
    await game.open();
    await game.tap("Modes", "Missions", FLY);
    await finishRun(game);
    await inspect(page);
    await page.getByRole("button", { name: /^Try / }).tap();
    await game.ticks(1);
    expect(await game.world(({ status }) => status)).toBe("playing");
  });

  test("Boss Rush and the second loop open with the first win", async ({ game, page }) => {
    await game.seed({ career: { rank: 0, honours: ["campaign"], bests: {}, logs: [] } });
    await game.open();
    for (const [name, mode] of [
      ["Boss Rush", "rush"],
      ["Second loop", "loop"],
    ]) {
      await game.tap("Modes", name);
      await game.ticks(1);
      expect(await game.world(({ mode }) => mode)).toBe(mode);
      await game.tap("Pause", "Quit");
    }
    await inspect(page);
  });
});
