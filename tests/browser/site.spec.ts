/** The sites that `softkey-squadron build` makes. */
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "../../src/cli/build.ts";
import { expect, test } from "./harness/index.ts";
import { serve } from "./harness/site.ts";
import { phoneIn } from "./phones/kit/index.ts";

const MODULE = "tests/fixtures/nightfall.ts";

const buildSite = (module, out, ...flags) =>
  build(["--with", module, "--out", out, ...flags], process.env.SQUADRON_BUILD);

/** Opens the app in that folder of the host, and waits until all of it is on the phone. */
async function install(phone, folder = "") {
  await phone.open(folder);
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
}

test("a site plays its stages offline, keeps the best score, and has its enemies in the lab", async ({
  page,
}, testInfo) => {
  await buildSite(MODULE, testInfo.outputPath("site"), "--title", "Moths at dusk");
  const host = await serve(testInfo.outputPath("site"));
  const game = await phoneIn(page, host, "allow");
  await install(game);
  await expect(page).toHaveTitle("Moths at dusk");
  host.stop();
  await game.cdp.send("Network.clearBrowserCache");

  await game.open();
  await game.tap("Nightfall");
  await game.frames(1);
  await game.fly(400);
  expect(await game.world(({ enemies }) => enemies.map(({ kind }) => kind))).toContain("moth");
  await game.tap("Pause", "Quit", "AI lab");
  await expect(async () => {
    await game.frames(5, 50);
    expect(await page.evaluate(() => squadron.lab.world.enemies[0].kind)).toBe("moth");
  }).toPass();
  await game.tap("Back");

  // Nothing is recorded under ?debug, so this flight is at the game's own pace.
  await game.open("");
  await game.tap("Play");
  await expect(async () => {
    await game.frames(40, 100);
    await game.tap("Pause");
    const { career } = await page.evaluate(() => JSON.parse(localStorage["/a/b/softkey-squadron"]));
    await game.goOn("Resume");
    expect(Math.max(...Object.values(career.bests))).toBeGreaterThan(0);
  }).toPass();
  await game.open("");
  await expect(game.button("Nightfall")).toContainText(/Best [1-9]/);
});

test("two sites and the game share a host, each with its own save and offline copy", async ({
  page,
}, testInfo) => {
  const root = testInfo.outputPath("host");
  cpSync(process.env.SQUADRON_BUILD, root, { recursive: true });
  await buildSite(MODULE, join(root, "one"));
  await buildSite("tests/fixtures/moths.json", join(root, "two"), "--title", "Two");
  const host = await serve(root, "");
  const game = await phoneIn(page, host, "allow");
  const apps = { "one/": "Nightfall", "": "Softkey Squadron", "two/": "Two" };
  const vibration = page.getByRole("switch", { name: "Vibration" });
  for (const path of Object.keys(apps)) {
    await install(game, path);
    await game.tap("Settings", "Sound");
    await expect(vibration).toBeChecked();
    await vibration.tap();
  }
  host.stop();
  for (const [path, title] of Object.entries(apps)) {
    await install(game, path);
    await expect(page).toHaveTitle(title);
    await game.tap("Settings", "Sound");
    await expect(vibration).not.toBeChecked();
  }
});

test("a site that is built again is offered as an update", async ({ page }, testInfo) => {
  const [module, out] = [testInfo.outputPath("enemies.ts"), testInfo.outputPath("site")];
  cpSync("template/enemies.ts", module);
  await buildSite(module, out);
  const host = await serve(out);
  const game = await phoneIn(page, host, "allow");
  await install(game);
  writeFileSync(module, readFileSync(module, "utf8").replace('"dusk"', '"dawn"'));
  await buildSite(module, out);

  await install(game);
  await expect(game.button("Dusk")).toBeVisible();
  await game.tap("Update");
  await expect(game.button("Dawn")).toBeVisible();
  host.stop();
  await install(game);
  await expect(game.button("Dawn")).toBeVisible();
});
