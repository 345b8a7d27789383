import sharp from "sharp";
import { HEIGHT } from "../../../src/sim/field.ts";
import { expect, test } from "../harness/index.ts";

/** How many areas a figure closes off. Two pixels that meet only at a corner leave a gap. */
function bowlsOf(rows) {
  const cells = rows.map((row) => [...row]);
  function flood(x, y) {
    if (cells[y]?.[x] !== ".") return false;
    cells[y][x] = "#";
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) flood(x + dx, y + dy);
    return true;
  }
  flood(0, 0);
  return cells.flatMap((row, y) => row.filter((_, x) => flood(x, y))).length;
}

/** Runs in the page. Gives each figure of the menus' typeface as rows of text, with a clear border. */
async function figures() {
  const DOT = 10;
  const font = `${8 * DOT}px ${getComputedStyle(document.body).fontFamily}`;
  await document.fonts.load(font, "0");
  return [..."0123456789"].map((figure) => {
    const ink = Object.assign(new OffscreenCanvas(5 * DOT, 7 * DOT).getContext("2d"), { font });
    ink.fillText(figure, DOT, 6 * DOT);
    const cell = (x, y) => (ink.getImageData((x + 0.5) * DOT, (y + 0.5) * DOT, 1, 1).data[3] ? "#" : ".");
    return [0, 1, 2, 3, 4, 5, 6].map((y) => [0, 1, 2, 3, 4].map((x) => cell(x, y)).join(""));
  });
}

test("6, 8 and 9 have closed bowls, and no two figures differ by only a pixel", async ({ game, page }) => {
  await game.open();
  const drawn = await page.evaluate(figures);
  expect([3, 5, 6, 8, 9].map((value) => bowlsOf(drawn[value]))).toEqual([0, 0, 1, 2, 1]);
  const cells = drawn.map((rows) => [...rows.join("")]);
  const differences = cells.flatMap((one, value) =>
    cells.slice(0, value).map((other) => one.filter((cell, at) => cell !== other[at]).length),
  );
  expect(Math.min(...differences)).toBeGreaterThan(1);
});

test("every line of Help has an icon, and none is a white blob", async ({ game, page }) => {
  // Tall enough to show all of Help at once.
  await page.setViewportSize({ width: 390, height: 2400 });
  await game.open();
  await game.tap("Help");
  await expect(page.locator(".illustrated").first()).toBeVisible();
  await expect(page.locator(".illustrated:not(:has(.sprite))")).toHaveCount(0);
  const icons = await page.locator(".illustrated .sprite").evaluateAll((sprites) =>
    sprites.map((sprite) => {
      const box = sprite.getBoundingClientRect();
      const [left, top, width, height] = [box.left, box.top, box.width, box.height].map(Math.round);
      return { line: sprite.closest("p").textContent, box: { left, top, width, height } };
    }),
  );
  const screenshot = await page.screenshot();
  for (const { line, box } of icons) {
    const lightnesses = await sharp(screenshot).extract(box).greyscale().raw().toBuffer();
    expect(lightnesses.filter((each) => each > 235).length / lightnesses.length, line).toBeLessThan(0.4);
  }
});

const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 568, height: 320 },
  { width: 844, height: 390 },
];

/** The height of the HUD's row of the weapon and bombs, in the field's px. */
const ARMS_ROW = 21;

for (const viewport of SCREENS) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    test("the radio covers neither the fight nor a softkey", async ({ game, page }) => {
      await game.open();
      await game.tap("Play");
      const line = await page.locator(".radio .said").boundingBox();
      const field = await page.locator("#field").boundingBox();
      const kept = {
        fight: { ...field, height: (field.height * (HEIGHT - ARMS_ROW)) / HEIGHT },
        pause: await game.button("Pause").boundingBox(),
        bomb: await game.button("Bomb").boundingBox(),
      };
      expect(Object.keys(kept).filter((name) => overlaps(line, kept[name]))).toEqual([]);
    });

    test("the pause menu, and the title with Continue and Install, show every row", async ({
      game,
      page,
    }) => {
      const hidden = () =>
        page.locator(".screen-body").evaluate((list) => list.scrollHeight - list.clientHeight);
      // Every shortcut is then on the title.
      await game.seed({
        ended: ["run"],
        lessons: ["gun"],
        reached: { stage: 2, boss: 1 },
        medals: [{ stage: 1, level: "easy", medal: "sweeper" }],
      });
      await game.open();
      await game.tap("Play", "Pause");
      await expect(game.button("Resume")).toBeVisible();
      expect(await hidden()).toBe(0);
      await game.tap("Quit");
      await page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
      await expect(game.button("Continue")).toBeVisible();
      await expect(game.button("Install")).toBeVisible();
      expect(await hidden()).toBe(0);
    });
  });
}
