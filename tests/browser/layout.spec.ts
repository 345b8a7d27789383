import { misfitsAt } from "./harness/misfits.ts";
import { tourEveryScreen } from "./harness/tour.ts";
import { expect, test } from "./phones/kit/index.ts";

const SMALL_PHONE = { width: 320, height: 568 };

const SIZES = [
  SMALL_PHONE,
  { width: 568, height: 320 },
  { width: 390, height: 844 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
  // To the game, a page that is zoomed to 150% or 200% is a smaller page.
  { width: 260, height: 563, zoomed: true },
  { width: 195, height: 422, zoomed: true },
  { width: 422, height: 195, zoomed: true },
];

// With a mouse, a desktop shows its keys as well.
test.use({ viewport: SMALL_PHONE, hasTouch: false, isMobile: false });

test("no word or button of any screen is cut off or covered, at any size", async ({ phone, page }) => {
  const marks = () =>
    page.locator(".scroll-mark").evaluateAll((all) => all.map(({ dataset }) => dataset.way));

  /** The list is too long for the page, and says which way it goes on until the page is long enough. */
  async function expectScrollMarks(list) {
    for (const [top, ways] of [
      [0, ["down"]],
      [30, ["up", "down"]],
      [10_000, ["up"]],
    ]) {
      await list.evaluate((element, top) => element.scrollTo({ top }), top);
      await expect.poll(marks).toEqual(ways);
    }
    await page.setViewportSize({ width: 320, height: 3000 });
    await expect.poll(marks).toEqual([]);
    await page.setViewportSize(SMALL_PHONE);
  }

  const misfits = [];
  await tourEveryScreen(phone, async (name) => {
    misfits.push(...(await page.evaluate(misfitsAt, SIZES)).map((misfit) => `${name} at ${misfit}`));
    if (name === "Help") await expectScrollMarks(page.locator(".screen-body"));
    if (name === "AI lab") await expectScrollMarks(page.locator(".tab-panel"));
  });
  expect(misfits).toEqual([]);
});
