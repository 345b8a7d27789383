import sharp from "sharp";
import { expect, test } from "../harness/index.ts";

/** Behind the menus, so that it shows wherever they are see-through. */
const MAGENTA = "255,0,255";

/** An element's pixels as rows of "r,g,b". */
async function pixelsOf(locator) {
  const { data, info } = await sharp(await locator.screenshot())
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (pixel) => data.subarray(3 * pixel, 3 * pixel + 3).join();
  return Array.from({ length: info.height }, (_, y) =>
    Array.from({ length: info.width }, (_, x) => at(y * info.width + x)),
  );
}

async function expectSolid(page, ...selectors) {
  for (const selector of selectors) {
    const pixels = (await pixelsOf(page.locator(selector))).slice(1, -1).flat();
    expect(pixels.includes(MAGENTA), `${selector} is see-through`).toBe(false);
  }
}

/** Whether the two ends of a bar or a switch differ in colour. */
async function hasTwoEnds(locator) {
  const rows = await pixelsOf(locator);
  const middle = rows[rows.length >> 1];
  return middle[4] !== middle.at(-5);
}

for (const colorScheme of ["dark", "light"]) {
  test.describe(`in forced ${colorScheme} colours`, () => {
    test.use({ colorScheme, contextOptions: { forcedColors: "active" } });

    test.beforeEach(async ({ game, page }) => {
      await game.seed({ settings: { calm: true } });
      await game.open();
      await page.evaluate((colour) => {
        const backing = new CSSStyleSheet();
        backing.replaceSync(
          `body::before { content: ""; position: fixed; inset: 0; z-index: -1 }
           body::before { forced-color-adjust: none; background: rgb(${colour}) }
           #field { visibility: hidden }`,
        );
        document.adoptedStyleSheets = [backing];
      }, MAGENTA);
      expect((await pixelsOf(page.locator(".stage"))).flat().includes(MAGENTA)).toBe(true);
    });

    test("the menus and the flight controls are solid, and bars and switches can be read", async ({
      game,
      page,
    }) => {
      await expectSolid(page, ".title-bar", ".screen-body", ".softkeys");
      await game.tap("Settings", "Sound");
      await expectSolid(page, ".title-bar", ".screen-body", ".hint", ".softkeys");
      expect(await hasTwoEnds(page.locator(".gauge").first())).toBe(true);
      expect(await hasTwoEnds(page.locator(".switch"))).toBe(true);
      await page.getByRole("switch").tap();
      await expect(page.getByRole("switch")).not.toBeChecked();
      await expect.poll(() => hasTwoEnds(page.locator(".switch"))).toBe(true);
      await game.tap("Back", "Back", "Play");
      await expectSolid(page, ".deck");
    });

    test("the career's meters and the map's missions can be read", async ({ game, page }) => {
      await expectSolid(page, ".stage .rank");
      const meter = page.locator(".stage .meter");
      await meter.evaluate(({ style }) => style.setProperty("--share", 0.5));
      expect(await hasTwoEnds(meter)).toBe(true);
      await game.tap("Modes", "Missions");
      const grounds = await page
        .locator(".world-map b")
        .evaluateAll((places) => places.map((place) => getComputedStyle(place).backgroundColor));
      expect(grounds.filter((ground) => /^rgba\(.*, 0\)$/.test(ground))).toEqual([]);
      expect(grounds[0]).not.toBe(grounds[1]);
    });

    test("the lab is solid, and shows its bars, its tab and the enemy's state", async ({ game, page }) => {
      await game.tap("AI lab", "Freeze");
      await expectSolid(page, ".inspector", ".playback-bar", ".tab-panel", ".tabs");
      expect(await hasTwoEnds(page.getByRole("slider", { name: "Threat" }).locator(".track"))).toBe(true);
      for (const set of [".tabs", ".state-diagram ul"]) {
        const groundOf = async (which) =>
          (await pixelsOf(page.locator(`${set} > ${which}`).first()))[6].at(-6);
        expect(await groundOf("[aria-current=true]")).not.toBe(await groundOf(":not([aria-current=true])"));
      }
    });
  });
}

test("a browser that darkens pages leaves the highlighted row's words dark on gold", async ({
  game,
  page,
}) => {
  await game.cdp.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await page.emulateMedia({ colorScheme: "light" });
  await game.open();
  await game.tap("Settings", "Controls");
  const row = page.getByRole("slider", { name: "Sensitivity" });
  await row.focus();
  await page.screenshot({ path: test.info().outputPath("darkened.png") });
  const colours = (await pixelsOf(row.getByText("Sensitivity"))).flat();
  expect(colours.filter((colour) => colour === "8,12,28").length).toBeGreaterThan(100);
  expect(colours.includes("255,208,64")).toBe(true);
});
