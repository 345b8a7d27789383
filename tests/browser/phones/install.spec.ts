import { devices } from "@playwright/test";
import { expect, test } from "./kit/index.ts";

/** Offers to install as Chrome does, and says whether the browser's own banner was held back. */
const offer = (page) =>
  page.evaluate(() => {
    window.prompts = 0;
    const event = new Event("beforeinstallprompt", { cancelable: true });
    return !dispatchEvent(Object.assign(event, { prompt: async () => prompts++ }));
  });

test("Install appears when the browser offers it, and opens its dialog", async ({ phone, page }) => {
  await phone.open();
  await expect(phone.button("Install")).toBeHidden();
  expect(await offer(page)).toBe(true);
  await phone.tap("Install");
  expect(await page.evaluate(() => prompts)).toBe(1);

  // A player who says no is offered it again, and may then install from the browser's menu instead.
  await offer(page);
  await expect(phone.button("Install")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await expect(phone.button("Install")).toBeHidden();
});

test("the installed game offers nothing", async ({ phone, page }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.replace("standalone", "browser"));
  });
  await phone.open();
  await offer(page);
  await expect(phone.button("Install")).toBeHidden();
});

for (const [name, userAgent] of [
  ["an iPhone", devices["iPhone 15"].userAgent],
  ["an iPad, which calls itself a Mac", devices["Desktop Safari"].userAgent],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ userAgent });

    test("Install explains the way, until the game is on the home screen", async ({ phone, page }) => {
      await page.addInitScript(() => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 }));
      await phone.open();
      await phone.tap("Install");
      await expect(page.getByRole("main")).toContainText(/Share.*Add to Home Screen.*save of its own/);

      await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
      await phone.open();
      await expect(phone.button("Install")).toBeHidden();
    });
  });
}

test("the home-screen icons are opaque, and the maskable one is its own picture", async ({ phone, page }) => {
  const get = (href) => page.request.get(new URL(href, page.url()).href, { failOnStatusCode: true });
  const linked = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  await phone.open();
  const { icons } = await (await get(await linked("manifest"))).json();
  const [maskable] = icons.filter(({ purpose }) => purpose === "maskable");
  expect(icons.filter(({ src }) => src === maskable.src)).toHaveLength(1);

  for (const [href, side] of [
    [await linked("apple-touch-icon"), 180],
    [maskable.src, 512],
  ]) {
    const picture = await page.evaluate(async (href) => {
      const image = await createImageBitmap(await (await fetch(href)).blob());
      const { width, height } = image;
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(image, 0, 0);
      const { data } = copy.getImageData(0, 0, width, height);
      return { width, height, opaque: data.every((value, at) => at % 4 < 3 || value === 255) };
    }, href);
    expect(picture).toEqual({ width: side, height: side, opaque: true });
  }
});
